import type { GameEvent } from "@/protocol";
import type { Feature } from "@/shell/feature";
import { forDm, lazy } from "@/shell/lazy";
import { useEvents } from "@/store/events";
import { characterById, isMine, mustAnswer } from "@/store/game";
import { isDm, view } from "@/store/view";
import { toast } from "@/ui/notices";
import { clause, lineOf } from "@/ui/words";
import { Belongings } from "./Belongings";
import { waitsForMe, playsWithArtifacts as when } from "./goods";
import { Offers } from "./Offers";
import { RulesSection } from "./rules";

const Satchel = lazy(async () => (await import("./Satchel")).Satchel);
const GiveLoot = forDm(async () => (await import("./GiveLoot")).GiveLoot);
const OffersToNpcs = forDm(async () => (await import("./OffersToNpcs")).OffersToNpcs);

function concernsMe(event: GameEvent): boolean {
  const mine = (id: string) => isMine(characterById(id));
  if (event.type === "satchel.changed" || event.type === "purse.changed") return mine(event.character);
  return (
    event.type === "trade.changed" && (mine(event.to) || (mine(event.from) && event.status !== "offered"))
  );
}

/** Tells a player of loot and trades, on whatever page they are. */
function Toasts() {
  useEvents((event) => concernsMe(event) && toast(event.text));
  return null;
}

/** Of a sum of gold, the table hears only that there is one. */
const isLoot = (event: GameEvent): boolean =>
  event.type === "satchel.changed"
    ? event.count >= 0
    : event.type === "market.traded"
      ? event.bought
      : "gold" in event;

export const feature: Feature = {
  characterTabs: [
    {
      id: "satchel",
      title: "Satchel",
      order: 30,
      when,
      shelf: "satchel",
      waiting: (character) => mustAnswer(character, "satchel"),
      component: Satchel,
    },
  ],
  slots: {
    overlay: [{ component: Toasts, when: () => !isDm() }],
    "character.prompt": [{ component: Offers, order: 55, when }],
    stage: [{ component: OffersToNpcs, order: 70 }],
    "party.member": [{ component: Belongings, order: 30, when }],
    "party.actions": [{ component: GiveLoot, order: 40, when }],
    "table.moves": [{ component: GiveLoot, order: 35, when }],
    rules: [{ component: RulesSection, order: 30, when }],
  },
  waits: () =>
    view.trades.filter(waitsForMe).map(({ id, from, to }) => ({
      id,
      text: `Answer ${characterById(from)?.name}'s offer`,
      character: to,
    })),
  tellings: [
    {
      order: 40,
      types: ["satchel.changed", "purse.changed", "market.traded"],
      tell: (events) => lineOf("Loot", events.filter(isLoot).map(clause)),
    },
  ],
  topics: [{ topic: "trade", label: "Trade", order: 60, when }],
};
