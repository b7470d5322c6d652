import icon from "icon:locked-chest";
import type { Feature } from "@/shell/feature";
import { forDm, lazy } from "@/shell/lazy";
import { playsMagic } from "@/store/game";
import { isDm, view } from "@/store/view";
import { secretsHidden } from "@/ui/Secret";

export const feature: Feature = {
  pages: [
    {
      id: "prep",
      title: "Prep",
      icon,
      order: 65,
      when: () => isDm() && playsMagic(),
      component: lazy(async () => (await import("./PrepPage")).PrepPage),
    },
  ],
  slots: {
    "spell.uses": [{ component: lazy(async () => (await import("./SpellReach")).SpellReach) }],
    "table.moves": [
      {
        component: forDm(async () => (await import("./HandOver")).ReadyParcels),
        order: 85,
        when: () => playsMagic() && !secretsHidden.value && view.parcels.some(({ given }) => !given),
      },
    ],
  },
};
