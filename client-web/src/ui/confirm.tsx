import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "./Button";
import { Dialog, openDialog } from "./Dialog";

interface Question {
  title: string;
  body: ComponentChildren;
  /** The words on the button that goes ahead. */
  action: string;
  danger?: boolean;
  /** As for `openDialog`. Once it fails, the answer is no. */
  lasts?: () => unknown;
}

function Asking({ title, body, action, danger, answer }: Question & { answer: (yes: boolean) => void }) {
  // Whatever else takes the question away answers no.
  useLayoutEffect(() => () => answer(false), []);
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      {typeof body === "string" ? <p>{body}</p> : body}
      <div class="row end">
        <Button onClick={() => answer(false)}>Not now</Button>
        <Button kind={danger ? "danger" : "gold"} onClick={() => answer(true)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

/** Asks before something that cannot be taken back. */
export function confirm(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    openDialog((close) => {
      function answer(yes: boolean) {
        resolve(yes);
        close();
      }
      return <Asking {...question} answer={answer} />;
    }, question.lasts);
  });
}
