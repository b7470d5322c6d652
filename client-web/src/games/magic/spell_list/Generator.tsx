import { useState } from "preact/hooks";
import { Choice } from "@/forms/Choice";
import { Checkbox, type Option, SelectField } from "@/forms/fields";
import { levelName } from "@/games/magic/spells/describe";
import type { ListOverview, Temper } from "@/protocol";
import { limits } from "@/protocol/constants";
import { SpreadsheetTools } from "@/spreadsheets/SpreadsheetTools";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { counted } from "@/ui/words";
import { showSpell } from "./chosen";
import { setCap } from "./limiting";
import { change } from "./list";
import { LEVELS } from "./purposes";
import "./console.dm.css";

const TEMPERS: Option<Temper>[] = [
  { value: "tame", label: "Tame", hint: "Gentle spells, and families that keep their word." },
  { value: "standard", label: "Standard", hint: "A logic to learn, with a few surprises." },
  { value: "wild", label: "Wild", hint: "Stronger spells, and one in eight could be anything." },
];

const CAPS = LEVELS.slice(1)
  .reverse()
  .map((level) => ({
    value: String(level),
    label: level === limits.spell_level ? "No cap" : `${levelName(level)} level`,
  }));

/** What acts on the whole list at once. */
export function Generator({ list }: { list: ListOverview }) {
  return (
    <>
      <Figures list={list} />
      <div class="console-split console-even">
        <Regenerate key={`${list.tuning.temper}/${list.tuning.own_spells_only}`} list={list} />
        <div class="stack">
          <Limits list={list} />
          <SpreadsheetTools />
        </div>
      </div>
    </>
  );
}

function Figures({ list }: { list: ListOverview }) {
  const figures = {
    "Cast a spell": list.spells,
    Gaps: list.gaps,
    Discovered: list.discovered,
    "Edited by you": list.edited,
  };
  return (
    <dl class="columns console-figures">
      {Object.entries(figures).map(([name, count]) => (
        <div key={name} class="panel">
          <dt class="muted small">{name}</dt>
          <dd>{count.toLocaleString("en")}</dd>
        </div>
      ))}
    </dl>
  );
}

function Regenerate({ list }: { list: ListOverview }) {
  const [temper, setTemper] = useState(list.tuning.temper);
  const [ownOnly, setOwnOnly] = useState(list.tuning.own_spells_only);
  const [discard, setDiscard] = useState(false);
  const kept = discard ? list.known : list.kept;

  async function regenerate() {
    const sure = await confirm({
      title: "Make a new list?",
      body: `${counted(kept, "entry stays", "entries stay")} as before, and the rest are drawn anew. You can undo it.`,
      action: "Regenerate",
    });
    const command = {
      type: "list.regenerate",
      temper,
      own_spells_only: ownOnly,
      discard_edits: discard,
    } as const;
    if (sure) await change(command, "The list is new.");
  }

  return (
    <section class="panel stack">
      <h2>Regenerate</h2>
      <p class="muted">
        Draws a new secret list. Whatever your players have discovered or hold in their lore stays true, and
        its family keeps its purpose.
      </p>
      <Choice label="Temper" tiles options={TEMPERS} value={temper} onChange={setTemper} />
      {(list.own_spells > 0 || ownOnly) && (
        <Checkbox
          label="Use only my own spells"
          hint={`You have ${counted(list.own_spells, "spell")}. Otherwise they join the built-in ones.`}
          value={ownOnly}
          onChange={setOwnOnly}
        />
      )}
      {list.edited > 0 && (
        <Checkbox
          label="Replace my edits too"
          hint={`Otherwise the ${counted(list.edited, "entry", "entries")} that you edited or imported will stay.`}
          value={discard}
          onChange={setDiscard}
        />
      )}
      <Button kind="gold" wide onClick={regenerate}>
        Regenerate the list
      </Button>
    </section>
  );
}

function Limits({ list: { tuning, party_cap } }: { list: ListOverview }) {
  return (
    <section class="panel stack">
      <h2>Limits</h2>
      <SelectField
        label="Level cap"
        hint="A stronger spell steps down to a weaker one of its family. Raise it as the party grows; the list itself never changes."
        options={CAPS}
        value={String(tuning.level_cap)}
        onChange={(level) => setCap(Number(level))}
      />
      {party_cap && (
        <p class="small">
          The cap also follows the party, and is at level {party_cap} now. The lower of the two holds.
        </p>
      )}
      <h3>Banned spells</h3>
      {tuning.banned.length === 0 && <p class="muted small">None. To ban a spell, find it under Spells.</p>}
      <div class="row">
        {tuning.banned.map((name) => (
          <Button key={name} kind="chip" onClick={() => showSpell(name)}>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    </section>
  );
}
