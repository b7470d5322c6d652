import type { Feature } from "@/shell/feature";
import { isDm, view } from "@/store/view";
import { Lasting, Unrolled } from "./Ready";
import { OwnResults, TablesResults, waitsForMe } from "./Results";

export const feature: Feature = {
  slots: {
    stage: [
      { component: () => <TablesResults waiting />, order: 3 },
      { component: () => <Unrolled />, order: 12 },
      { component: () => <TablesResults waiting={false} />, order: 13 },
      // Away from a fight, the DM finds them on the caster's own page.
      { component: () => <Lasting />, order: 14, when: () => !isDm() || view.foes.length > 0 },
    ],
    "character.prompt": [
      { component: OwnResults, order: 3 },
      { component: Unrolled, order: 12 },
      { component: Lasting, order: 81 },
    ],
  },
  waiting: () => view.resolutions.some(waitsForMe),
};
