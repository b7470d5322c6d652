import icon from "icon:crystal-ball";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { route } from "@/shell/route";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/notices";

const Practice = lazy(async () => (await import("./Practice")).Practice);

function Offer() {
  const open = () =>
    import("./opening").then(({ openPracticeTable }) => openPracticeTable()).catch(toastError);
  return (
    <Button wide detail="Play both sides, step by step" onClick={open}>
      Try a practice table
    </Button>
  );
}

export const feature: Feature = {
  pages: [
    {
      id: "practice",
      title: "Practice table",
      icon,
      order: 100,
      layout: "bare",
      when: () => isDm() && route.value[0] === "practice",
      component: Practice,
    },
  ],
  slots: { lobby: [{ component: Offer, order: 10 }] },
};
