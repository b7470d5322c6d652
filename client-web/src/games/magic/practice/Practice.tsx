import { useEffect, useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { useDesktop } from "@/browser/useMedia";
import { Tabs } from "@/forms/Tabs";
import { campaignId, seatAddress, siteRoot } from "@/net/address";
import type { Lesson } from "@/shell/feature";
import { features, inOrder } from "@/shell/registry";
import { route } from "@/shell/route";
import { useEvents } from "@/store/events";
import { mySeat } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { Loaded } from "@/ui/Loaded";
import { useLoad } from "@/ui/useLoad";
import { readyTheParty } from "./party";
import "./practice.css";

const SIDES = [
  { value: "player", label: "Maggie's phone" },
  { value: "dm", label: "The DM's table" },
] as const;

/** Two real seats side by side, under a guide that follows what happens at the table. */
export function Practice() {
  const playerSeat = route.value[1] ?? "";
  const ready = useLoad(() => readyTheParty(playerSeat).then(() => true));
  const lessons = inOrder(features.flatMap((feature) => feature.lessons ?? []));
  const step = draft("practice-step", 0);
  const lesson = lessons[step.value];
  const desktop = useDesktop();
  const [shown, setShown] = useState<Lesson["side"]>("player");

  useEvents((event) => lessons[step.peek()]?.done(event) && step.value++);
  useEffect(() => setShown((last) => lesson?.side ?? last), [lesson]);

  return (
    <div class="practice">
      <div class="practice-guide row">
        <div class="grow" role="status">
          <h2 class="eyebrow">
            {lesson
              ? `Step ${step.value + 1} of ${lessons.length} · as ${lesson.side === "dm" ? "the DM" : "Maggie"}`
              : "That is the game"}
          </h2>
          <p>{lesson?.text ?? "Play on as long as you like, or start a campaign and invite your friends."}</p>
        </div>
        <div class="row">
          {lesson && (
            <Button kind="quiet" onClick={() => step.value++}>
              Skip
            </Button>
          )}
          <a class={classes("button", lesson ? "button-quiet" : "button-gold")} href={siteRoot.href}>
            {lesson ? "Leave" : "Start a campaign"}
          </a>
        </div>
      </div>
      {!desktop && <Tabs label="Seat" options={SIDES} value={shown} onChange={setShown} />}
      <Loaded from={ready}>
        {() => (
          <div class="practice-seats">
            {SIDES.map(({ value, label }) => (
              <iframe
                key={value}
                title={label}
                class={classes(lesson?.side === value && "practice-next")}
                hidden={!desktop && shown !== value}
                src={seatAddress(campaignId ?? "", value === "dm" ? mySeat() : playerSeat)}
              />
            ))}
          </div>
        )}
      </Loaded>
    </div>
  );
}
