import { useRef, useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { useHotkey } from "@/browser/useHotkey";
import { CORNERS, theCard } from "@/cards/deck";
import { standsFor } from "@/cards/Triangle";
import { Form } from "@/forms/fields";
import { TextInput } from "@/forms/TextInput";
import { aimAt } from "@/games/magic/casting/aim";
import { isComplete, type Laying } from "@/games/magic/casting/laying";
import { waitsForMe } from "@/games/magic/casting/PendingCast";
import type { Character } from "@/protocol";
import { limits } from "@/protocol/constants";
import { request } from "@/store/commands";
import { holdsHand, visibleCharacters } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { isDialogOpen } from "@/ui/Dialog";
import { listed } from "@/ui/words";
import { readCast } from "./typedCast";
import "./real.css";

const CAST_KEY = "c";
/** It was named aloud, and the DM need not type it to get on. */
const UNTYPED_TARGET = "the target";
const LONGEST_LINE = 2 * limits.target;

const inWords = (laid: Laying): string =>
  listed(
    CORNERS.flatMap((corner) => {
      const [card, arcana] = [laid[corner], standsFor(laid, corner)];
      return card ? theCard(card) + (arcana ? ` as ${theCard(arcana)}` : "") : [];
    }),
  );

/** The DM's line for the cards that someone has laid on the real table. */
export function QuickCast() {
  const casters = visibleCharacters().filter(holdsHand);
  // In a fight, each turn starts from whoever has it.
  const chosen = draft(`real-caster/${view.fight?.round}/${view.fight?.turn}`, view.fight?.turn ?? "");
  const usual = casters.find(({ id }) => id === chosen.value) ?? casters[0];
  return usual ? <Line casters={casters} usual={usual} choose={({ id }) => (chosen.value = id)} /> : null;
}

interface Props {
  casters: Character[];
  usual: Character;
  choose: (caster: Character) => void;
}

function Line({ casters, usual, choose }: Props) {
  const line = draft("real-cast", "");
  const [refused, setRefused] = useState("");
  const panel = useRef<HTMLElement>(null);
  const box = () => panel.current?.querySelector("input");
  // A frame later, or the key itself would be typed.
  useHotkey(CAST_KEY, isDialogOpen() ? null : () => requestAnimationFrame(() => box()?.focus()));
  const { caster, laid, lender, target, fault } = readCast(line.value.slice(0, LONGEST_LINE), usual, casters);

  async function lay() {
    if (fault || !isComplete(laid))
      return setRefused(fault ?? "Type three cards: a focus, a fulcrum and a minor.");
    try {
      await request({
        type: "cast.begin",
        character: caster.id,
        ...aimAt(target ?? UNTYPED_TARGET),
        ...laid,
        lender: lender?.id,
      });
    } catch (refusal) {
      return setRefused((refusal as Error).message);
    }
    line.value = "";
    choose(caster);
    // The next key is the reveal.
    box()?.blur();
  }

  function type(text: string) {
    setRefused("");
    line.value = text;
  }

  function pick(next: Character) {
    setRefused("");
    choose(next);
  }

  return (
    <section
      ref={panel}
      class={classes("panel quick-cast", view.casts.some(waitsForMe) && "quick-cast-aside")}
      aria-label="Cards on the table"
    >
      <Form onSubmit={lay}>
        <div class="quick-cast-line">
          {casters.length > 1 && (
            <select
              class="input"
              aria-label="Who lays"
              value={caster.id}
              onChange={({ currentTarget }) => pick(casters[currentTarget.selectedIndex] ?? usual)}
            >
              {casters.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          )}
          <label for="quick-cast">
            <bdi class={casters.length > 1 ? "unseen" : undefined}>{caster.name}</bdi> lays{" "}
            <kbd class="key-hint">C</kbd>
          </label>
          <TextInput
            id="quick-cast"
            verbatim
            enterKeyHint="go"
            placeholder="mag tow 8w at the ogre"
            maxLength={LONGEST_LINE}
            value={line.value}
            onChange={type}
          />
          <Button submit>Lay</Button>
        </div>
        <p class={refused ? "small bad" : "small muted"} role="status">
          {refused ||
            fault ||
            [inWords(laid), lender && `one lent by ${lender.name}`, target && `at ${target}`]
              .filter(Boolean)
              .join(", ") ||
            "A few letters of each card will do: the Magician, the Tower, the 8 of Wands."}
        </p>
      </Form>
    </section>
  );
}
