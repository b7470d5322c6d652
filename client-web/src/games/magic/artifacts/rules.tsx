import { playsWithHands } from "@/store/game";
import { Ruling } from "@/ui/Rule";

export function ArtifactRules() {
  return (
    <>
      <p>
        Enchanted cards are items in a <b>satchel</b>, and anyone can use them,{" "}
        <Ruling>with no innate arcana</Ruling>and no check. Lay three, learn the spell, and only <b>then</b>{" "}
        pick the target. It takes effect at once and cannot be redirected or stopped; the cards turn to ash
        for good. {playsWithHands() && <Ruling>One asterism never mixes the satchel and the hand.</Ruling>}
      </p>
      <p>
        A minor is worth about ten gold for each pip, <Ruling>a court card about 110,</Ruling>and a major 100
        to 500. Every market sets its own prices. A gift or a trade happens when the other side accepts it.
      </p>
    </>
  );
}

export function RulesSection() {
  return (
    <section class="panel stack">
      <h2>Artifacts</h2>
      <ArtifactRules />
    </section>
  );
}
