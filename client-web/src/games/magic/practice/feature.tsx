import icon from "icon:crystal-ball";
import type { GameEvent } from "@/protocol";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { route } from "@/shell/route";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/notices";
import "./guided.css";

const Practice = lazy(async () => (await import("./Practice")).Practice);

/** The guide stacks the hands and the list for its steps, which is no part of the game that it teaches. */
const STACKING: GameEvent["type"][] = ["card.moved", "list.changed"];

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
  isBackstage: ({ type }) => STACKING.includes(type) && !!frameElement?.closest(".practice"),
  slots: { lobby: [{ component: Offer, order: 10 }] },
};
