import { Triangle } from "@/cards/Triangle";
import type { Feature } from "@/shell/feature";
import { playsMagic, playsRealCards, playsWithHands } from "@/store/game";
import { AsterismRules, ChoiceRules, HandRules, LayingRules, RestRules } from "./parts";

function MagicRules() {
  return (
    <>
      <section class="panel stack">
        <h2>Asterisms</h2>
        <Triangle laid={{ focus: "hermit", fulcrum: "strength", cathexis: "five-of-wands" }} />
        <p class="centred muted">The one published asterism: this is Thorn Whip.</p>
        <AsterismRules />
      </section>
      {playsWithHands() && (
        <>
          <section class="panel stack">
            <h2>{playsRealCards() ? "Your cards" : "Hands"}</h2>
            <HandRules />
          </section>
          <section class="panel stack">
            <h2>Casting</h2>
            <LayingRules />
            <ChoiceRules />
          </section>
          <section class="panel stack">
            <h2>Rests</h2>
            <RestRules />
          </section>
        </>
      )}
    </>
  );
}

export const feature: Feature = {
  slots: { rules: [{ component: MagicRules, order: 10, when: playsMagic }] },
};
