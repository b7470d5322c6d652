// A clue for a spell, on a page of its own.
import { askWhoToTell } from "@/games/magic/journal/ShareDialog";
import { NewClue } from "@/games/magic/lore/NewClue";
import type { Asterism, DeskClue } from "@/protocol";
import { send } from "@/store/commands";
import { isEvent } from "@/store/events";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { packParcel } from "./ParcelDialog";

function WhatNext({ page, spell, close }: { page: string; spell: string; close: () => void }) {
  const then = (next: () => void) => () => {
    close();
    next();
  };
  const handOut = () =>
    askWhoToTell({
      title: "Who finds this page?",
      text: "It appears in their grimoire at once, and its clue in their hints.",
      except: [],
      share: (to) => send({ type: "lore.give", page, to }),
    });
  return (
    <Dialog title="The clue is written" onClose={close}>
      <p class="muted">Nobody has seen it. You can edit it under Lore.</p>
      <Button
        kind="gold"
        wide
        onClick={then(() => packParcel({ name: `A clue to ${spell}`, pages: [page] }))}
      >
        Pack it in a parcel
      </Button>
      <Button wide onClick={then(handOut)}>
        Hand it out now
      </Button>
    </Dialog>
  );
}

async function writeDown(spell: string, { text, claim }: DeskClue) {
  // The title gives away no more than the clue does.
  const title = claim?.type === "spell" ? claim.spell : "A Scrap of Lore";
  const update = await send({
    type: "lore.write",
    contents: { voice: "stranger", title, opening: "", clues: [{ text, claim }], closing: "" },
  });
  const written = update?.events.find((event) => isEvent(event, "lore.written"));
  if (written) openDialog((close) => <WhatNext page={written.page} spell={spell} close={close} />);
}

export const makeClue = (spell: string, cards: Asterism): void =>
  openDialog((close) => (
    <NewClue
      voice="stranger"
      turn={0}
      start={cards}
      action="Write it on a page"
      onAdd={(clue) => writeDown(spell, clue)}
      close={close}
    />
  ));
