import "./files.dm.css";

export interface Step {
  label: string;
  /** From 0 to 1; absent while there is no telling. */
  share?: number;
}

export function Progress({ label, share }: Step) {
  return (
    <div class="stack tight files-progress" role="status">
      <p>{label}</p>
      {share === undefined ? (
        <progress key="unknown" aria-label={label} />
      ) : (
        <progress aria-label={label} value={share} />
      )}
    </div>
  );
}

/** The step of an upload: its share while it is being sent, then the wait for the server. */
export const sending = (share: number, afterwards: string): Step =>
  share < 1 ? { label: "Sending…", share } : { label: afterwards };
