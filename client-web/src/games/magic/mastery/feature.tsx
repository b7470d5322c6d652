import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { useEvents } from "@/store/events";
import { isDm, view } from "@/store/view";
import { toast } from "@/ui/notices";

const Cantrips = lazy(async () => (await import("./Cantrips")).Cantrips);

const masters = () => view.settings.mastery === "on";

function Toasts() {
  useEvents((event) => {
    if (event.type === "mastery.gained") toast(event.text);
  });
  return null;
}

export const feature: Feature = {
  slots: {
    "hand.aimed": [{ component: Cantrips, when: masters }],
    overlay: [{ component: Toasts, when: () => masters() && !isDm() }],
  },
  beginsPlay: ["cantrip.cast"],
};
