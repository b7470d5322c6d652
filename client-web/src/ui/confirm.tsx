import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Dialog, openDialog } from "./Dialog";

interface Question {
  title: string;
  body: ComponentChildren;
  /** The words on the button that goes ahead. */
  action: string;
  danger?: boolean;
}

/** Asks before something that cannot be taken back. */
export function confirm({ title, body, action, danger }: Question): Promise<boolean> {
  return new Promise((resolve) => {
    openDialog((close) => {
      const answer = (yes: boolean) => () => {
        close();
        resolve(yes);
      };
      return (
        <Dialog title={title} onClose={answer(false)}>
          {typeof body === "string" ? <p>{body}</p> : body}
          <div class="row end">
            <Button onClick={answer(false)}>Not now</Button>
            <Button kind={danger ? "danger" : "gold"} onClick={answer(true)}>
              {action}
            </Button>
          </div>
        </Dialog>
      );
    });
  });
}
