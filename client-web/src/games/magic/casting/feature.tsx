import type { Cast } from "@/protocol";
import type { Feature } from "@/shell/feature";
import { route } from "@/shell/route";
import { useEvents } from "@/store/events";
import { characterById, isMine, playsMagic } from "@/store/game";
import { since } from "@/store/news";
import { myRole, view } from "@/store/view";
import { chronicleInSight } from "@/table/chat/unread";
import { toast } from "@/ui/notices";
import { tablesAftermath } from "./aftermath";
import { Burning } from "./Burning";
import { CantripLine, CastLine } from "./CastLine";
import { AvraeSwitch } from "./CopyForAvrae";
import { awaitedBy, PendingCast, waitsForMe } from "./PendingCast";
import { telling } from "./telling";

/** The casts that wait for this seat, then the last result, then the casts that wait for others. */
function Casts() {
  const last = tablesAftermath();
  const overtaken =
    last && view.casts.length > 0 && since(last.ended).some(({ type }) => type === "cast.began");
  const pending = (cast: Cast) => <PendingCast key={cast.id} cast={cast} />;
  return (
    <>
      {[
        ...view.casts.filter(waitsForMe).map(pending),
        last && !overtaken && <Burning key={last.ended.id} aftermath={last} />,
        ...view.casts.filter((cast) => !waitsForMe(cast)).map(pending),
      ]}
    </>
  );
}

function Status() {
  const open = view.casts.filter((each) => !characterById(each.character)?.hidden);
  const cast = open.find(waitsForMe) ?? open[0];
  if (!cast) return null;
  return (
    <span class={waitsForMe(cast) ? "gold" : undefined}>
      Waiting for {awaitedBy(cast)} to{" "}
      {cast.stage === "laid" ? `read ${characterById(cast.character)?.name}'s cards` : "choose"}
    </span>
  );
}

/** A phone that is open on its own hand would otherwise never learn what came of anyone else's spell. */
function Toasts() {
  useEvents((event) => {
    const anothers =
      (event.type === "cantrip.cast" || (event.type === "cast.ended" && event.outcome !== "voided")) &&
      !isMine(characterById(event.character));
    if ((anothers || event.type === "npc.cast") && route.value[0] !== "table" && !chronicleInSight())
      toast(event.text);
  });
  return null;
}

export const feature: Feature = {
  slots: {
    overlay: [{ component: Toasts, when: () => myRole() === "player" }],
    stage: [{ component: Casts, order: 10 }],
    preferences: [
      { component: AvraeSwitch, order: 70, when: () => playsMagic() && myRole() !== "spectator" },
    ],
    "bar.status": [{ component: Status, order: 10 }],
  },
  waits: () =>
    view.casts.filter(waitsForMe).map(({ id, stage, character, source }) => ({
      id: `${id}/${stage}`,
      text: "Your spell waits for you",
      character,
      tabs: source === "hand" ? ["hand", "satchel"] : ["satchel", "hand"],
      onStage: true,
    })),
  lines: { "cast.ended": CastLine, "cantrip.cast": CantripLine },
  tellings: [telling],
  topics: [{ topic: "magic", label: "Spells", order: 10, when: playsMagic }],
  inPlay: () => view.casts.length > 0,
  beginsPlay: ["cast.began"],
};
