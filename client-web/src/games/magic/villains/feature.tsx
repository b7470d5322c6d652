import { isBusy } from "@/games/fight/fighters";
import type { Feature } from "@/shell/feature";
import { forDm } from "@/shell/lazy";
import { useEvents } from "@/store/events";
import { playsMagic } from "@/store/game";
import { isDm, view } from "@/store/view";
import { toast } from "@/ui/notices";
import { NpcLine, NpcOnStage } from "./NpcCast";

const NpcButton = forDm(async () => (await import("./DmButtons")).NpcButton);
const MembersSpells = forDm(async () => (await import("./DmButtons")).MembersSpells);
const ActingFoesSpells = forDm(async () => (await import("./DmButtons")).ActingFoesSpells);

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
