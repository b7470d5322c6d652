import { useState } from "preact/hooks";
import { SelectField } from "@/forms/fields";
import type { LoreVoice } from "@/protocol";
import { send } from "@/store/commands";
import { isEvent } from "@/store/events";
import { holdsHand, visibleCharacters } from "@/store/game";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { VOICES } from "./voices";

interface Props {
  /** Hears the new page's id. */
  onMade: (page: string, blank: boolean) => void;
  close: () => void;
}

export function NewPage({ onMade, close }: Props) {
  const [voice, setVoice] = useState<LoreVoice>("stranger");
  const [character, setCharacter] = useState("");
  const casters = visibleCharacters().filter(holdsHand);
  const readers = [
    { value: "", label: "Anyone" },
    ...casters.map(({ id, name }) => ({ value: id, label: name })),
  ];

  const make = (blank: boolean) => async () => {
    const update = await send(
      blank
        ? {
            type: "lore.write",
            contents: { voice, title: "A Found Page", opening: "", clues: [], closing: "" },
          }
        : { type: "lore.compose", voice, character: character || undefined },
    );
    const written = update?.events.find((event) => isEvent(event, "lore.written"));
    if (!written) return;
    close();
    onMade(written.page, blank);
  };

  return (
    <Dialog title="A new page of lore" onClose={close}>
      <p class="muted">Nobody sees it until you hand it out.</p>
      <SelectField label="Written as" options={VOICES} value={voice} onChange={setVoice} />
      <SelectField
        label="Most useful to"
        hint="Its clues then dwell on that caster's innate arcana, and one fits the hand they hold now."
        options={readers}
        value={character}
        onChange={setCharacter}
      />
      <Button kind="gold" wide onClick={make(false)}>
        Make it from the spell list
      </Button>
      <Button wide onClick={make(true)}>
        Start from a blank page
      </Button>
    </Dialog>
  );
}
