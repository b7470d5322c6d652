import { Triangle } from "@/cards/Triangle";
import { Slot } from "@/shell/Slot";
import { playsMagic, playsWithHands } from "@/store/game";
import { AsterismRules, ChoiceRules, HandRules, LayingRules, RestRules } from "./magic";

export function RulesPage() {
  return (
    <>
      <p class="muted">
        These follow this campaign's settings. A <b class="gold">†</b> marks our ruling, where the published
        rules are silent; the rest is the authors'.
      </p>
      {playsMagic() && (
        <section class="panel stack">
          <h2>Asterisms</h2>
          <Triangle laid={{ focus: "hermit", fulcrum: "strength", cathexis: "five-of-wands" }} />
          <p class="centred muted">The one published asterism: this is Thorn Whip.</p>
          <AsterismRules />
        </section>
      )}
      {playsWithHands() && (
        <>
          <section class="panel stack">
            <h2>Hands</h2>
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
      <Slot of="rules" />
    </>
  );
}
