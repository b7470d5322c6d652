import "./opener.css";

/** Makes a button of all of the "opener-box" that it is in, marked by an arrow at its end. */
export function Opener({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button type="button" class="opener" aria-label={label} title={label} onClick={onClick}>
      <span aria-hidden="true">›</span>
    </button>
  );
}
