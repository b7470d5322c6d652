import { Fragment } from "preact";
import { SelectField } from "@/forms/fields";
import { Tabs } from "@/forms/Tabs";
import { FamilyGrid } from "@/games/magic/journal/FamilyGrid";
import { Journal } from "@/games/magic/journal/Journal";
import { Library } from "@/games/magic/lore/Library";
import { goTo, route } from "@/shell/route";
import { Slot } from "@/shell/Slot";
import { characterById, myCharacters, owns, visibleCharacters, visibleDeparted } from "@/store/game";
import { isNew, useSeeing } from "@/store/unseen";
import { isDm } from "@/store/view";
import { Secret } from "@/ui/Secret";
import { chosenReader } from "./reader";

const PARTS = [
  { value: "lore", label: "Lore", component: Library },
  { value: "journal", label: "Journal", component: Journal },
  { value: "families", label: "Families", component: FamilyGrid },
] as const;

const shelfOf = (part: (typeof PARTS)[number]["value"]) => (part === "families" ? undefined : part);

const THE_PARTY = { value: "", label: "What the whole party knows" };

/** All that one character knows of magic. The DM may open anyone's; a spectator, the party's. */
export function Grimoire() {
  const chosen = chosenReader();
  const named = (isDm() ? visibleCharacters() : myCharacters()).map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  const departed = visibleDeparted()
    .filter(owns)
    .map(({ id, name, fallen }) => ({ value: id, label: `${name} (${fallen ? "fallen" : "retired"})` }));
  const readers = [...(isDm() || named.length === 0 ? [THE_PARTY] : []), ...named, ...departed];
  const reader = (readers.find(({ value }) => value === chosen.value) ?? readers[0] ?? THE_PARTY).value;
  const { value: part, component: Part } =
    PARTS.find(({ value }) => value === route.value[1]) ?? PARTS[isDm() ? 1 : 0];
  const character = characterById(reader);
  useSeeing(!reader || (character && owns(character)) ? shelfOf(part) : undefined);
  const Frame = isDm() && reader ? Secret : Fragment;
  return (
    <>
      {readers.length > 1 && (
        <SelectField
          label="Whose knowledge"
          options={readers}
          value={reader}
          onChange={(value) => {
            chosen.value = value;
          }}
        />
      )}
      <Tabs
        label="Part"
        options={PARTS.map((each) => ({ ...each, hasNew: isNew(shelfOf(each.value)) }))}
        value={part}
        onChange={(value) => goTo("grimoire", value)}
      />
      <Frame>
        {part === "journal" && character && owns(character) && (
          <Slot of="journal.tools" character={character} />
        )}
        <Part key={reader} character={reader || undefined} />
      </Frame>
    </>
  );
}
