import hood from "icon:hood";
import seal from "icon:wax-seal";
import { asSeat } from "@/net/address";
import type { Feature } from "@/shell/feature";
import { isDm, view } from "@/store/view";
import { Claims, SeatsPage, Shortcuts, YouPage } from "./lazy";

export const feature: Feature = {
  pages: [
    { id: "invite", title: "Invite", icon: seal, order: 55, when: isDm, component: SeatsPage },
    { id: "you", title: "Your seat", icon: hood, order: 90, when: () => !asSeat, component: YouPage },
  ],
  slots: {
    overlay: [{ component: Claims, when: () => view.claims.length > 0 }],
    preferences: [{ component: Shortcuts, order: 99 }],
  },
};
