// Bans, the level cap and the list's undo: each shows what it would make false before it is done.
import type { Bar, Command, ListPreviewQuery } from "@/protocol";
import { query } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { toastError } from "@/ui/notices";
import { Secret } from "@/ui/Secret";
import { change } from "./list";

/** Follows a spell's name. */
export const BAR_PHRASES: Record<Bar, string> = {
  banned: "is banned",
  above_cap: "is above your level cap",
  no_level: "has no level, so your level cap keeps it out",
};

function Falsehoods({ lead, sentences }: { lead: string; sentences: string[] }) {
  if (sentences.length === 0) return null;
  return (
    <>
      <p>{lead}</p>
      <Secret title="Would become false">
        <ul class="stack tight">
          {sentences.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </Secret>
    </>
  );
}

async function changeAfterPreview(
  asked: Omit<ListPreviewQuery, "type">,
  command: (knownToo: boolean) => Command,
  done?: string,
): Promise<void> {
  const preview = await query({ type: "list.preview", ...asked }).catch(toastError);
  if (!preview) return;
  const unavoidable = preview.made_false;
  const avoidable = preview.with_known_too.filter((sentence) => !unavoidable.includes(sentence));
  if (unavoidable.length + avoidable.length === 0) {
    await change(command(false), done);
    return;
  }
  openDialog((close) => {
    const choose = (knownToo: boolean) => async () => (await change(command(knownToo), done)) && close();
    return (
      <Dialog title="Your players know some of this" onClose={close}>
        <Falsehoods lead="This cannot stay true:" sentences={unavoidable} />
        <Falsehoods lead="What they know by name can keep its spell, or change too:" sentences={avoidable} />
        <div class="row end">
          <Button onClick={close}>Not now</Button>
          {avoidable.length > 0 && (
            <Button kind="danger" onClick={choose(true)}>
              Change these too
            </Button>
          )}
          <Button kind="gold" onClick={choose(false)}>
            {avoidable.length > 0 ? "Keep what they know" : "Go ahead"}
          </Button>
        </div>
      </Dialog>
    );
  });
}

export const setBan = (name: string, banned: boolean): Promise<void> =>
  changeAfterPreview(banned ? { ban: name } : { unban: name }, (known_too) => ({
    type: "list.ban",
    name,
    banned,
    known_too,
  }));

export const setCap = (level: number): Promise<void> =>
  changeAfterPreview({ cap: level }, (known_too) => ({ type: "list.cap", level, known_too }));

export const undoListStep = (step: string): Promise<void> =>
  changeAfterPreview({}, () => ({ type: "list.undo", step }), "Taken back.");
