import { preference } from "@/browser/drafts";
import { Checkbox } from "@/forms/fields";
import type { EventOf } from "@/protocol";
import { actsFor } from "@/store/game";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { copyText } from "@/ui/share";
import { fighterNamed, namesIn } from "./aim";
import { avraeCommand } from "./avrae";

const usesAvrae = preference("avrae", false);

export function AvraeSwitch() {
  return (
    <section class="panel stack tight">
      <h2>Avrae</h2>
      <Checkbox
        label="Offer “Copy for Avrae”"
        hint="Your spells, as commands for that Discord bot."
        value={usesAvrae.value}
        onChange={(on) => (usesAvrae.value = on)}
      />
    </section>
  );
}

/** People, and the server too, end a list with "and". */
const targetsIn = (words: string): string[] =>
  namesIn(words).flatMap((name) =>
    fighterNamed(name, [...view.foes, ...view.characters]) ? name : name.split(/(?:^| )and /),
  );

/** For a spell that has gone off, to its caster and the DM. */
export function CopyForAvrae({ event }: { event: EventOf<"cast.ended" | "cantrip.cast" | "npc.cast"> }) {
  const mayCast = event.type === "npc.cast" ? isDm() : actsFor(event.character);
  const wentOff = event.type !== "cast.ended" || event.outcome === "cast";
  if (!usesAvrae.value || !mayCast || !wentOff || !event.spell) return null;
  const npc = event.type === "npc.cast" ? event.caster : undefined;
  const command = avraeCommand(event.spell.name, targetsIn(event.target ?? ""), npc);
  return (
    <Button kind="chip" onClick={() => copyText(command)}>
      Copy for Avrae
    </Button>
  );
}
