import type { PromptView } from "@/protocol";
import { view } from "@/store/view";
import { Dialog, openDialog } from "@/ui/Dialog";
import { Opener } from "@/ui/Opener";
import { Answers, stakes } from "./Prompts";

/** The DM's way to a roll that waits for a player. */
export function AnswerFor({ name, prompt }: { name: string; prompt: PromptView }) {
  const title = `Answer for ${name}`;
  const open = () =>
    openDialog(
      (close) => (
        <Dialog title={title} onClose={close}>
          <p>{stakes(prompt)}</p>
          <Answers prompt={prompt} />
        </Dialog>
      ),
      () => view.prompts.some(({ id, awaits_dm }) => id === prompt.id && awaits_dm === prompt.awaits_dm),
    );
  return <Opener label={title} onClick={open} />;
}
