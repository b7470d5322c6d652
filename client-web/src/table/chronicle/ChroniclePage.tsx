import lens from "icon:magnifying-glass";
import scroll from "icon:tied-scroll";
import { useEffect, useState } from "preact/hooks";
import { SelectField, TextField } from "@/forms/fields";
import type { Topic } from "@/protocol";
import { limits } from "@/protocol/constants";
import { lazy } from "@/shell/lazy";
import { applying, features } from "@/shell/registry";
import { Slot } from "@/shell/Slot";
import { visibleCharacters } from "@/store/game";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";
import { ChronicleLines } from "./Chronicle";
import type { Filter } from "./useChronicle";

const RecapDialog = lazy(async () => (await import("@/table/evenings/RecapDialog")).RecapDialog);

const TYPING_PAUSE_MS = 250;

function Filters({ filter, onChange }: { filter: Filter; onChange: (part: Filter) => void }) {
  const [typed, setTyped] = useState("");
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
          maxLength={limits.target}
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
        {applying(features.flatMap(({ topics }) => topics ?? [])).map(({ topic, label }) => (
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
