import quill from "icon:quill-ink";
import { useEffect } from "preact/hooks";
import { cardName, FOCUSES, shortName } from "@/cards/deck";
import type { SpellDetails } from "@/protocol";
import { Slot } from "@/shell/Slot";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { capitalised, counted } from "@/ui/words";
import { chosenSpell } from "./chosen";
import { editSpell } from "./EditSpell";
import { BAR_PHRASES, setBan } from "./limiting";
import { change } from "./list";
import { asterismHref, asterismName } from "./place";
import { PurposeMark } from "./purposes";
import { SpellText } from "./SpellText";
import "./console.dm.css";

/** One spell, and every asterism that casts it. */
export function SpellPanel({ name }: { name: string }) {
  const details = useQuery({ type: "list.spell", name });
  // A bare name that nothing uses: the spell was renamed or erased, or its making undone.
  const { origin, asterisms, banned } = details.data ?? {};
  const gone = origin === "named" && asterisms?.length === 0 && !banned;
  useEffect(() => {
    if (gone) chosenSpell.value = "";
  }, [gone]);
  return <Loaded from={details}>{(data) => <Details details={data} />}</Loaded>;
}

function Details({ details }: { details: SpellDetails }) {
  const { spell, origin, banned } = details;
  const { name } = spell;
  const facts = [
    spell.element,
    spell.casting_time,
    spell.ritual && "ritual",
    spell.classes.map(capitalised).join(", "),
  ];
  return (
    <section class="stack" aria-label={name}>
      <div class="stack tight">
        <h2 class="console-spell">
          <bdi>{name}</bdi>
        </h2>
        <SpellText spell={spell} />
        <p class="row small">
          <PurposeMark purpose={spell.purpose} named />
          <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
        </p>
      </div>
      <div class="row">
        <Button icon={quill} onClick={() => editSpell(details)}>
          {origin === "named" ? "Describe it" : "Edit spell"}
        </Button>
        <Button kind={banned ? "plain" : "danger"} onClick={() => setBan(name, !banned)}>
          {banned ? "Lift the ban" : "Ban it"}
        </Button>
        {(origin === "own" || origin === "changed") && (
          <Button kind="quiet" onClick={() => change({ type: "list.erase_spell", name })}>
            {origin === "changed" ? "Restore the original" : "Erase"}
          </Button>
        )}
      </div>
      {details.asterisms[0] && <Slot of="spell.uses" name={name} asterism={details.asterisms[0].asterism} />}
      <Asterisms details={details} />
    </section>
  );
}

function whereItIs({ bar, asterisms, spell }: SpellDetails): string {
  if (bar && asterisms.length > 0)
    return `It ${BAR_PHRASES[bar]}. These cast it still, as your players know them or you let them.`;
  if (bar === "banned") return "Banned: no asterism casts it, and no new list will hold it.";
  if (bar) return `It ${BAR_PHRASES[bar]}. Its entries give another spell of their family.`;
  if (asterisms.length > 0) return "";
  if (spell.level === undefined)
    return "No asterism casts it. Put it in an entry, or give it a level and regenerate.";
  return "No asterism casts it yet. Put it in an entry, or regenerate the list.";
}

function Asterisms({ details }: { details: SpellDetails }) {
  const { asterisms } = details;
  const remark = whereItIs(details);
  return (
    <>
      {remark && <p class="muted">{remark}</p>}
      {asterisms.length > 0 && <h3 class="eyebrow">Cast by {counted(asterisms.length, "asterism")}</h3>}
      {FOCUSES.map((focus) => {
        const here = asterisms.filter(({ asterism }) => asterism.focus === focus);
        if (here.length === 0) return null;
        return (
          <div key={focus} class="stack tight">
            <h4>{cardName(focus)}</h4>
            <ul class="plain-list console-asterisms">
              {here.map(({ asterism, discovered }) => (
                <li key={asterismName(asterism)}>
                  <a class="button button-chip" href={asterismHref(asterism)}>
                    <span class="unseen">{shortName(focus)}, </span>
                    {shortName(asterism.fulcrum)}, {shortName(asterism.cathexis)}
                    {discovered && <span class="gold small"> ● discovered</span>}
                  </a>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </>
  );
}
