import campfire from "icon:campfire";
import moon from "icon:night-sleep";
import { useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { CardRow } from "@/cards/CardRow";
import { Stepper } from "@/forms/Stepper";
import { RestRules } from "@/games/magic/rules/parts";
import type { Character } from "@/protocol";
import { lazy } from "@/shell/lazy";
import { send } from "@/store/commands";
import { handOf, hasFreeRefill, keepsRefill, playsRealCards } from "@/store/game";
import { latest } from "@/store/news";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { Icon } from "@/ui/Icon";
import { RuleNote } from "@/ui/Rule";
import { counted } from "@/ui/words";
import { cardsMarked, DiscardPicker, whyStuck } from "./DiscardPicker";
import "./rest.css";

export const hitDice = (count: number): string => counted(count, "hit die", "hit dice");

export function RestHeading({ short }: { short: boolean }) {
  return (
    <div class="rest-heading">
      <Icon of={short ? campfire : moon} />
      <h2>{short ? "A short rest" : "A long rest"}</h2>
    </div>
  );
}

export const costsDice = (character: Character): boolean =>
  view.rest?.kind === "short" || keepsRefill(character);

/** Why a character cannot refill now, if so. */
export function noRefill(character: Character): string | false {
  if (character.enemy) return "An enemy has no part in the party's rests.";
  if (character.awaits_deal) return "The DM has yet to deal you in.";
  if (costsDice(character)) return character.hit_dice === 0 && "No hit dice are left to spend.";
  return !hasFreeRefill(character) && "You have had this rest's refill.";
}

export const RealRefills = lazy(async () => (await import("./RealRefills")).RealRefills);

export function Refill({ character }: { character: Character }) {
  if (!playsRealCards()) return <DealtRefill character={character} />;
  return (
    <>
      <RestHeading short={costsDice(character)} />
      <RealRefills characters={[character]} />
    </>
  );
}

function DealtRefill({ character }: { character: Character }) {
  // Marks belong to one rest.
  const marked = draft<string[]>(`discards/${character.id}/${latest("rest.began")?.id}`, []);
  const [wanted, setWanted] = useState(1);
  const short = costsDice(character);
  const dice = short ? Math.min(wanted, character.hit_dice) : 0;
  const off = noRefill(character);
  const discard = off ? [] : cardsMarked(character, marked.value);
  const draws = Math.max(0, character.hand_max - handOf(character).length + discard.length);
  const cost = short ? `spend ${hitDice(dice)}` : "free";

  async function refill() {
    const body = <CardRow label="To discard" cards={discard} size="small" />;
    const title = `Discard ${counted(discard.length, "card")}?`;
    if (
      discard.length > 0 &&
      !(await confirm({ title, body, action: "Discard and draw", lasts: () => !noRefill(character) }))
    )
      return;
    if (!(await send({ type: "rest.refill", character: character.id, discard, hit_dice: dice }))) return;
    marked.value = [];
    setWanted(1);
  }

  return (
    <>
      <RestHeading short={short} />
      <p class="centred muted">
        {off
          ? "Waiting for the DM to end the rest."
          : "Tap any cards to discard, then draw up to a full hand."}
      </p>
      {view.obstacles[character.id] && <p class="centred small">{whyStuck(character)}</p>}
      <DiscardPicker
        character={character}
        marked={marked.value}
        onChange={(next) => (marked.value = next)}
        off={off}
      />
      {short && !off && (
        <Stepper
          label={`Hit dice to spend, of ${character.hit_dice}`}
          hint={
            dice > 1
              ? `Several at once give just one refill.${view.rest ? " Spend them one by one to refill each time." : ""}`
              : undefined
          }
          min={1}
          max={character.hit_dice}
          value={dice}
          onChange={setWanted}
        />
      )}
      <div class="next-step">
        <Button
          kind={off || draws > 0 ? "gold" : "plain"}
          wide
          off={off}
          detail={`Discard ${discard.length}, draw ${draws} · ${cost}`}
          onClick={refill}
        >
          Refill
        </Button>
      </div>
      <RuleNote title="How rests work">
        <RestRules />
      </RuleNote>
    </>
  );
}
