import { useEffect, useRef, useState } from "preact/hooks";
import { useDesktop } from "@/browser/useMedia";
import { campaignId, seatAddress, siteRoot } from "@/net/address";
import type { Lesson } from "@/shell/feature";
import { route } from "@/shell/route";
import { mySeat } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { Loaded } from "@/ui/Loaded";
import { useLoad } from "@/ui/useLoad";
import { useGuide } from "./guide";
import { readyTheParty } from "./party";
import "./practice.dm.css";

type Side = Lesson["side"];

const SIDES: Record<Side, { title: string; who: string; other: Side }> = {
  player: { title: "Maggie's phone", who: "Maggie", other: "dm" },
  dm: { title: "The DM's table", who: "the DM", other: "player" },
};

/** Two real seats side by side, under a guide that follows what happens at the table. */
export function Practice() {
  const playerSeat = route.value[1] ?? "";
  const ready = useLoad(() => readyTheParty(playerSeat).then(() => true));
  const { step, steps, lesson, skip, restart } = useGuide();
  const desktop = useDesktop();
  const [shown, setShown] = useState<Side>("player");
  const { other } = SIDES[shown];

  useEffect(() => setShown((last) => lesson?.side ?? last), [lesson]);
  // One at a time, since a step can be skipped while its table is being set.
  const preparing = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    if (ready.data) preparing.current = preparing.current.then(lesson?.prepare);
  }, [lesson, ready.data]);

  return (
    <div class="practice">
      <div class="practice-guide">
        <div class="practice-words" role="status">
          <h2 class="eyebrow">
            {lesson ? `Step ${step + 1} of ${steps}` : "That is the game"}
            {lesson && <span class="practice-role"> as {SIDES[lesson.side].who}</span>}
          </h2>
          <p>
            {lesson?.text ?? "Play on as long as you like, or leave to start a campaign with your friends."}
          </p>
        </div>
        <div class="practice-tools">
          {!desktop && (
            <Button kind="quiet" onClick={() => setShown(other)}>
              See {SIDES[other].who}
            </Button>
          )}
          <Button kind="quiet" onClick={lesson ? skip : restart}>
            {lesson ? "Skip" : "Again"}
          </Button>
          <a class={classes("button", lesson ? "button-quiet" : "button-gold")} href={siteRoot.href}>
            Leave
          </a>
        </div>
      </div>
      <Loaded from={ready}>
        {() => (
          <div class="practice-seats">
            {(["player", "dm"] as const).map((side) => (
              <SeatFrame
                key={side}
                side={side}
                seat={side === "dm" ? mySeat() : playerSeat}
                hidden={!desktop && shown !== side}
                lesson={lesson}
              />
            ))}
          </div>
        )}
      </Loaded>
    </div>
  );
}

interface FrameProps {
  side: Side;
  seat: string;
  hidden: boolean;
  lesson?: Lesson;
}

function SeatFrame({ side, seat, hidden, lesson }: FrameProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  const address = seatAddress(campaignId ?? "", seat);
  function markGuided() {
    const root = frame.current?.contentDocument?.documentElement;
    root?.classList.toggle("practice-guided", lesson !== undefined);
  }
  useEffect(() => {
    markGuided();
    const inside = frame.current?.contentWindow;
    if (!inside || lesson?.side !== side) return;
    // Every step starts from the top of the seat's first page.
    if (inside.location.hash) inside.location.replace(`${address}#/`);
    inside.scrollTo(0, 0);
  }, [lesson, hidden]);
  return (
    <iframe
      ref={frame}
      title={SIDES[side].title}
      class={classes(lesson?.side === side && "practice-next")}
      hidden={hidden}
      src={address}
      onLoad={markGuided}
    />
  );
}
