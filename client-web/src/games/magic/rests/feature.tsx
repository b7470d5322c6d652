import type { Character } from "@/protocol";
import type { Feature } from "@/shell/feature";
import { forDm } from "@/shell/lazy";
import { send } from "@/store/commands";
import { hasFreeRefill, holdsHand, myCharacters, playsRealCards, playsWithHands } from "@/store/game";
import { latest, since } from "@/store/news";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { listed } from "@/ui/words";
import { hitDice, noRefill, RealRefills, RestHeading } from "./Refill";

const BeginRest = forDm(async () => (await import("./DmButtons")).BeginRest);
const EndRest = forDm(async () => (await import("./DmButtons")).EndRest);

/** In a short rest, the table waits only for a caster's first refill. */
function owesARefill(character: Character): boolean {
  if (view.rest?.kind !== "short") return view.rest !== null && hasFreeRefill(character);
  const began = latest("rest.began");
  const refilled =
    !began ||
    since(began).some((event) => event.type === "rest.refilled" && event.character === character.id);
  return holdsHand(character) && !noRefill(character) && !refilled;
}

function Resting() {
  const party = view.characters.filter(({ hidden, enemy }) => !hidden && !enemy);
  const owing = party.filter(owesARefill).map(({ name }) => name);
  return (
    <section class="stack centred">
      <RestHeading short={view.rest?.kind === "short"} />
      {playsRealCards() ? (
        <RealRefills characters={party} />
      ) : (
        <p class="muted">
          {owing.length > 0 ? `Not refilled yet: ${listed(owing)}.` : "Everyone who can has refilled."}
        </p>
      )}
      {isDm() ? <EndRest /> : <p>The DM ends the rest.</p>}
    </section>
  );
}

/** A character with no hand has nothing to refill, but still keeps count of hit dice. */
function SpendHitDie({ character }: { character: Character }) {
  if (holdsHand(character) || character.enemy) return null;
  const spend = () => send({ type: "rest.refill", character: character.id, discard: [], hit_dice: 1 });
  return (
    <div class="panel row">
      <p class="grow">The party takes a short rest. You have {hitDice(character.hit_dice)}.</p>
      <Button off={noRefill(character)} onClick={spend}>
        Spend a hit die
      </Button>
    </div>
  );
}

export const feature: Feature = {
  slots: {
    stage: [{ component: Resting, order: 20, when: () => view.rest !== null }],
    "bar.status": [
      {
        component: () => <span>The party takes a {view.rest?.kind} rest</span>,
        when: () => view.rest !== null,
      },
    ],
    "table.moves": [{ component: BeginRest, order: 30, when: playsWithHands }],
    "character.prompt": [{ component: SpendHitDie, when: () => view.rest?.kind === "short" }],
  },
  inPlay: () => view.rest !== null,
  waits: () =>
    (isDm() ? [] : myCharacters().filter(owesARefill)).map(({ id }) => ({
      id: `refill/${id}`,
      text: "Refill your hand",
      character: id,
      tabs: ["hand"],
      onStage: playsRealCards(),
    })),
  topics: [{ topic: "rests", label: "Rests", order: 40, when: playsWithHands }],
  beginsPlay: ["rest.began"],
};
