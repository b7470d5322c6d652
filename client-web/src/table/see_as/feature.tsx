import { asSeat } from "@/net/address";
import type { Feature } from "@/shell/feature";
import { forDm, lazy } from "@/shell/lazy";

const SeeAs = forDm(async () => (await import("./SeeAs")).SeeAs);
const SeeAsPlayer = forDm(async () => (await import("./SeeAs")).SeeAsPlayer);
const Reminder = lazy(async () => (await import("./SeeAs")).Reminder);

export const feature: Feature = {
  slots: {
    "seat.actions": [{ component: SeeAs }],
    "party.actions": [{ component: SeeAsPlayer }],
    overlay: [{ component: Reminder, when: () => asSeat !== null }],
  },
};
