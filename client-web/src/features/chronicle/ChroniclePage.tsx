import lens from "icon:magnifying-glass";
import scroll from "icon:tied-scroll";
import { useEffect, useState } from "preact/hooks";
import type { Topic } from "@/protocol";
import { lazy } from "@/shell/lazy";
import { Slot } from "@/shell/Slot";
import { playsMagic, playsWithHands, visibleCharacters } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";
import { SelectField, TextField } from "@/ui/fields";
import { LONGEST_TARGET } from "@/ui/limits";
import { ChronicleLines } from "./Chronicle";
import type { Filter } from "./useChronicle";

const RecapDialog = lazy(async () => (await import("./RecapDialog")).RecapDialog);

const TYPING_PAUSE_MS = 250;

const TOPICS: { topic: Topic; label: string; when?: () => boolean }[] = [
  { topic: "magic", label: "Spells", when: playsMagic },
  { topic: "lore", label: "Lore", when: playsMagic },
  { topic: "cards", label: "Cards", when: playsWithHands },
  { topic: "rests", label: "Rests", when: playsWithHands },
  { topic: "tests", label: "Tests", when: () => view.settings.tests === "on" },
  { topic: "trade", label: "Trade", when: () => ["artifacts", "both"].includes(view.settings.magic) },
  { topic: "talk", label: "Talk and dice" },
  { topic: "table", label: "The table" },
];

function Filters({ filter, onChange }: { filter: Filter; onChange: (part: Filter) => void }) {
  const [typed, setTyped] = useState("");
  // A search may read the whole campaign, so it waits for a pause in the typing.
  useEffect(() => {
    const pause = setTimeout(() => onChange({ search: typed.trim() || undefined }), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);

  const chosen = filter.topics ?? [];
  function toggle(topic: Topic) {
    const topics = chosen.includes(topic) ? chosen.filter((each) => each !== topic) : [...chosen, topic];
    onChange({ topics: topics.length > 0 ? topics : undefined });
  }

  const people = visibleCharacters().map(({ id, name }) => ({ value: id, label: name }));
  return (
    <search class="panel stack">
      <div class="columns">
        <TextField
          label="Words"
          placeholder="goblin"
          maxLength={LONGEST_TARGET}
          value={typed}
          onChange={setTyped}
        />
        <SelectField
          label="About"
          options={[{ value: "", label: "Anyone" }, ...people]}
          value={filter.character ?? ""}
          onChange={(character) => onChange({ character: character || undefined })}
        />
      </div>
      <fieldset class="row" aria-label="Show only">
        {TOPICS.filter(({ when }) => when?.() ?? true).map(({ topic, label }) => (
          <Button key={topic} kind="chip" pressed={chosen.includes(topic)} onClick={() => toggle(topic)}>
            {label}
          </Button>
        ))}
      </fieldset>
    </search>
  );
}

export function ChroniclePage() {
  const [filter, setFilter] = useState<Filter | null>(null);
  return (
    <>
      <div class="row chronicle-tools">
        <Button icon={lens} pressed={filter !== null} onClick={() => setFilter(filter ? null : {})}>
          Search
        </Button>
        <Button icon={scroll} onClick={() => openDialog((close) => <RecapDialog close={close} />)}>
          Recap
        </Button>
      </div>
      {filter ? (
        <Filters filter={filter} onChange={(part) => setFilter((last) => last && { ...last, ...part })} />
      ) : (
        <Slot of="chronicle.head" fullPage />
      )}
      <ChronicleLines dated filter={filter ?? {}} />
    </>
  );
}
