import { useId } from "preact/hooks";
import { Field, type FieldProps } from "@/forms/fields";
import { TextInput } from "@/forms/TextInput";
import { limits } from "@/protocol/constants";
import { useQuery } from "@/store/queries";
import { spellKind } from "./describe";

interface Props extends FieldProps<string> {
  required?: boolean;
  autofocus?: boolean;
  placeholder?: string;
  /** Suggests only the spells that some asterism casts. */
  fromCards?: boolean;
}

/** For the DM: a spell's name, suggested from the catalogue. Any other name is homebrew. */
export function SpellField({ label, hint, value, onChange, fromCards, ...rest }: Props) {
  const suggestions = useId();
  const spells = useQuery({ type: "list.catalogue" }, ["magic"]).data?.spells;
  const typed = value.trim().toLowerCase();
  const match = spells?.find(({ spell }) => spell.name.toLowerCase() === typed);
  const unknown = fromCards
    ? "Pick one of the suggestions."
    : "A name that the catalogue lacks becomes homebrew.";
  const unlisted = fromCards && match?.uses === 0 ? ", but no cards in your list cast it." : "";
  const verdict = match ? spellKind(match.spell) + unlisted : unknown;
  const suggested = spells?.filter(({ uses }) => !fromCards || uses > 0);
  return (
    <Field label={label} hint={typed && spells ? verdict : (hint ?? "Type a few letters for suggestions.")}>
      {(wiring) => (
        <>
          <TextInput
            list={suggestions}
            maxLength={limits.name}
            value={value}
            onChange={onChange}
            {...wiring}
            {...rest}
          />
          <datalist id={suggestions}>
            {suggested?.map(({ spell }) => (
              <option key={spell.name} value={spell.name}>
                {spellKind(spell)}
              </option>
            ))}
          </datalist>
        </>
      )}
    </Field>
  );
}
