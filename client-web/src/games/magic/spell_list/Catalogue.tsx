import quill from "icon:quill-ink";
import icon from "icon:spell-book";
import { useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { useDesktop } from "@/browser/useMedia";
import { type Option, SelectField, TextField } from "@/forms/fields";
import { levelName } from "@/games/magic/spells/describe";
import type { CatalogueLine } from "@/protocol";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { Loaded } from "@/ui/Loaded";
import { searchForm } from "@/ui/search";
import { capitalised, counted } from "@/ui/words";
import { chosenSpell, showSpell } from "./chosen";
import { editSpell } from "./EditSpell";
import { Level } from "./EntryRow";
import { LEVELS, PURPOSES, PurposeMark } from "./purposes";
import { SpellPanel } from "./SpellPanel";
import "./entry.dm.css";
import "./console.dm.css";

const PAGE = 60;

const FILTERS: (Option<string> & { holds: (line: CatalogueLine) => boolean })[] = [
  { value: "all", label: "All spells", holds: () => true },
  { value: "own", label: "Your own", holds: ({ origin }) => origin !== "built_in" },
  { value: "banned", label: "Banned", holds: ({ banned }) => banned },
  { value: "unused", label: "Not in the list", holds: ({ uses }) => uses === 0 },
  ...LEVELS.map((level) => ({
    value: String(level),
    label: level === 0 ? "Cantrips" : `${levelName(level)} level`,
    holds: ({ spell }: CatalogueLine) => spell.level === level,
  })),
  ...PURPOSES.map((purpose) => ({
    value: purpose,
    label: capitalised(purpose),
    holds: ({ spell }: CatalogueLine) => spell.purpose === purpose,
  })),
];

const search = draft("spell-search", { words: "", filter: "all" });

/** Every spell, with the chosen one beside them, or on a phone in their place. */
export function Catalogue() {
  const desktop = useDesktop();
  const panel = chosenSpell.value && <SpellPanel key={chosenSpell.value} name={chosenSpell.value} />;
  if (panel && !desktop) {
    return (
      <>
        <div class="row">
          <Button kind="quiet" onClick={() => showSpell("")}>
            ‹ All spells
          </Button>
        </div>
        {panel}
      </>
    );
  }
  return (
    <div class="console-split console-even">
      <Search />
      {desktop && (
        <div class="panel console-side">
          {panel || (
            <Empty icon={icon} title="Pick a spell" text="See which cards cast it, rewrite it or ban it." />
          )}
        </div>
      )}
    </div>
  );
}

/** Names that match come before spells that match only by school or class. */
function matching(lines: CatalogueLine[], words: string, filter: string): CatalogueLine[] {
  const holds = FILTERS.find(({ value }) => value === filter)?.holds ?? (() => true);
  const hasAll = (text: string) =>
    searchForm(words)
      .split(/\s+/)
      .every((word) => searchForm(text).includes(word));
  const found = lines.filter(
    (line) => holds(line) && hasAll([line.spell.name, line.spell.school, ...line.classes].join(" ")),
  );
  return found.sort((a, b) => Number(hasAll(b.spell.name)) - Number(hasAll(a.spell.name)));
}

function Search() {
  const catalogue = useQuery({ type: "list.catalogue" });
  const { words, filter } = search.value;
  const set = (changed: Partial<typeof search.value>) => {
    search.value = { ...search.value, ...changed };
  };
  return (
    <div class="stack">
      <div class="console-search">
        <TextField
          label="Find a spell"
          placeholder="Name, school or class"
          value={words}
          onChange={(words) => set({ words })}
        />
        <SelectField label="Show" options={FILTERS} value={filter} onChange={(filter) => set({ filter })} />
        <Button icon={quill} onClick={() => editSpell()}>
          Write a spell
        </Button>
      </div>
      <Loaded from={catalogue}>
        {({ spells }) => <Results key={`${filter}/${words}`} lines={matching(spells, words, filter)} />}
      </Loaded>
    </div>
  );
}

function Results({ lines }: { lines: CatalogueLine[] }) {
  const [shown, setShown] = useState(PAGE);
  if (lines.length === 0)
    return <Empty title="No such spell" text="Try fewer letters, or write it yourself." />;
  return (
    <>
      <ul class="plain-list" aria-label="Spells">
        {lines.slice(0, shown).map(({ spell, origin, banned, uses }) => (
          <li key={spell.name} class="entry">
            <button
              type="button"
              class="entry-head"
              aria-current={spell.name === chosenSpell.value}
              onClick={() => showSpell(spell.name)}
            >
              <PurposeMark purpose={spell.purpose} />{" "}
              <span class="entry-name">
                <bdi>{spell.name}</bdi>{" "}
                <span class="entry-marks">
                  {banned && <span class="bad">banned · </span>}
                  {origin !== "built_in" && "yours · "}
                  {counted(uses, "entry", "entries")}
                </span>
              </span>{" "}
              <Level level={spell.level} />
            </button>
          </li>
        ))}
      </ul>
      {lines.length > shown && (
        <Button onClick={() => setShown(shown + PAGE * 5)} detail={`${lines.length - shown} left`}>
          Show more
        </Button>
      )}
    </>
  );
}
