import { isBusy } from "@/games/fight/fighters";
import type { Character } from "@/protocol";
import type { Feature } from "@/shell/feature";
import { forDm, lazy } from "@/shell/lazy";
import { Move } from "@/shell/Move";
import { useEvents } from "@/store/events";
import { isMine, playsMagic } from "@/store/game";
import { isDm, view } from "@/store/view";
import { openDialog } from "@/ui/Dialog";
import { toast } from "@/ui/notices";
import { NpcLine, NpcOnStage } from "./NpcCast";
import { villainOf } from "./villainOf";

const NpcDialog = lazy(async () => (await import("./NpcDialog")).NpcDialog);
const NpcsSpells = forDm(async () => (await import("./SignatureButtons")).NpcsSpells);

const NpcButton = () => (
  <Move hint="Any spell, by name" onClick={() => openDialog((close) => <NpcDialog close={close} />)}>
    NPC casts
  </Move>
);

const MembersSpells = ({ character }: { character: Character }) =>
  isMine(character) && villainOf(character) ? <NpcsSpells character={character} /> : null;

/** Out of its turn, a foe casts from "NPC casts". */
function ActingFoesSpells() {
  const foe = view.foes.find(({ id }) => id === view.fight?.turn);
  if (!foe || !villainOf(foe)) return null;
  return (
    <div class="fight">
      <NpcsSpells character={foe} />
    </div>
  );
}

/** Tells a player of an attack from hiding, on whatever page they are. */
function Toasts() {
  useEvents((event) => event.type === "spell.felt" && toast(event.text));
  return null;
}

const hasVillains = () => playsMagic() && view.villains.length > 0;

export const feature: Feature = {
  slots: {
    overlay: [{ component: Toasts, when: () => !isDm() }],
    "table.moves": [{ component: NpcButton, order: 38, when: playsMagic }],
    "party.member": [{ component: MembersSpells, order: 10, when: hasVillains }],
    stage: [
      { component: NpcOnStage, order: 15 },
      { component: ActingFoesSpells, order: 4.5, when: () => hasVillains() && !isBusy() },
    ],
  },
  lines: { "npc.cast": NpcLine },
  beginsPlay: ["npc.cast"],
};
