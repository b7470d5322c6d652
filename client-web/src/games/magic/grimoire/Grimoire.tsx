import { Fragment } from "preact";
import { draft } from "@/browser/drafts";
import { SelectField } from "@/forms/fields";
import { Tabs } from "@/forms/Tabs";
import { FamilyGrid } from "@/games/magic/journal/FamilyGrid";
import { Journal } from "@/games/magic/journal/Journal";
import { Library } from "@/games/magic/lore/Library";
import { goTo, route } from "@/shell/route";
import { Slot } from "@/shell/Slot";
import { characterById, myCharacters, visibleCharacters } from "@/store/game";
import { isDm } from "@/store/view";
import { Secret } from "@/ui/Secret";

const PARTS = [
  { value: "lore", label: "Lore", component: Library },
  { value: "journal", label: "Journal", component: Journal },
  { value: "families", label: "Families", component: FamilyGrid },
] as const;

const THE_PARTY = { value: "", label: "What the whole party knows" };

/** All that one character knows of magic. The DM may open anyone's; a spectator, the party's. */
export function Grimoire() {
  const chosen = draft<string | null>("grimoire-reader", null);
  const named = (isDm() ? visibleCharacters() : myCharacters()).map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  const readers = isDm() || named.length === 0 ? [THE_PARTY, ...named] : named;
  const reader = (readers.find(({ value }) => value === chosen.value) ?? readers[0] ?? THE_PARTY).value;
  const { value: part, component: Part } =
    PARTS.find(({ value }) => value === route.value[1]) ?? PARTS[isDm() ? 1 : 0];
  const character = characterById(reader);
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
      <Tabs label="Part" options={PARTS} value={part} onChange={(value) => goTo("grimoire", value)} />
      <Frame>
        {part === "journal" && character && <Slot of="journal.tools" character={character} />}
        <Part key={reader} character={reader || undefined} />
      </Frame>
    </>
  );
}
