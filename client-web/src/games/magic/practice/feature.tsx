import icon from "icon:crystal-ball";
import { createCampaign, logIn, takeSeat } from "@/lobby/seating";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { route } from "@/shell/route";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/notices";
import { LESSONS } from "./lessons";

const Practice = lazy(async () => (await import("./Practice")).Practice);

/** A real campaign in which this browser holds both the DM's seat and a player's. */
async function openPracticeTable() {
  const made = await createCampaign("Practice table", {
    magic: "hands",
    fulcrum_guarantee: "on",
  });
  const player = await takeSeat(made.campaign, made.invite, "Maggie");
  await logIn(made.campaign, player.key);
  location.assign(`${await logIn(made.campaign, made.key)}#/practice/${player.seat}`);
}

function Offer() {
  return (
    <Button wide detail="Play both sides, step by step" onClick={() => openPracticeTable().catch(toastError)}>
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
  lessons: LESSONS,
};
