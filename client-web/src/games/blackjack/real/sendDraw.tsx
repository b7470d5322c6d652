import type { Update } from "@/protocol";
import type { DrawCommand, Drawer } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { send } from "@/store/commands";
import { playsRealCards } from "@/store/game";
import { Dialog, openDialog } from "@/ui/Dialog";

const DrawnCards = lazy(async () => (await import("./DrawnCards")).DrawnCards);

/** As `send`, for a command that turns test cards. With real cards, it asks which were drawn. */
export function sendDraw(command: DrawCommand, drawer: Drawer): Promise<Update | null> {
  if (!playsRealCards()) return send(command);
  return new Promise((resolve) => {
    openDialog((close) => {
      const end = (answer: Update | null) => {
        close();
        resolve(answer);
      };
      return (
        <Dialog title="What was drawn?" onClose={() => end(null)}>
          <DrawnCards command={command} drawer={drawer} onDone={end} />
        </Dialog>
      );
    });
  });
}
