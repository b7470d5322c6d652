import { announcements, toasts } from "./notices";
import "./notices.css";

/** The live regions. A modal dialog silences all behind it, so the topmost one carries its own. */
export function NoticeBoard() {
  return (
    <>
      <div class="toasts" role="status" aria-atomic="false">
        {toasts.value.map(({ id, text, tone }) => (
          <p key={id} class={`toast toast-${tone}`}>
            {text}
          </p>
        ))}
      </div>
      <div class="unseen" role="log" aria-label="Announcements">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
