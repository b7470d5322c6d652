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
}

/** For the DM: a spell's name, suggested from the catalogue. Any other name is homebrew. */
export function SpellField({ label, hint, value, onChange, ...rest }: Props) {
  const suggestions = useId();
  const spells = useQuery({ type: "list.catalogue" }, ["magic"]).data?.spells;
  const typed = value.trim().toLowerCase();
  const match = spells?.find(({ spell }) => spell.name.toLowerCase() === typed);
  const verdict = match ? spellKind(match.spell) : "A name that the catalogue lacks becomes homebrew.";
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
            {spells?.map(({ spell }) => (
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
