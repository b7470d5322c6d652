import type { Feature } from "@/shell/feature";
import { forDm } from "@/shell/lazy";
import { isFresh } from "@/shell/stage";
import { view } from "@/store/view";
import { secretsHidden } from "@/ui/Secret";
import { Lasting, OwnUnrolled, Unrolled } from "./Ready";
import { isMySave, isOpen, OwnResults, TablesResults, waitsForMe } from "./Results";

const LastingMoves = forDm(async () => (await import("./LastingMoves")).LastingMoves);

export const feature: Feature = {
  slots: {
    stage: [
      { component: () => <TablesResults waiting />, order: 3 },
      { component: Unrolled, order: 12 },
      { component: () => <TablesResults waiting={false} />, order: 13 },
    ],
    "table.moves": [{ component: LastingMoves, order: 90, when: () => !secretsHidden.value }],
    "character.prompt": [
      { component: OwnResults, order: 3 },
      { component: OwnUnrolled, order: 12 },
      { component: Lasting, order: 81 },
    ],
  },
  inPlay: () =>
    view.resolutions.some(isOpen) ||
    view.ready_spells.some(({ cast, character }) => !character && isFresh(cast)),
  waits: () =>
    view.resolutions.filter(waitsForMe).map(({ cast, saves }) => ({
      id: cast,
      text: "Make your save",
      character: saves.find(isMySave)?.character,
      onStage: true,
    })),
};
