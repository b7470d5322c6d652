import { draft } from "@/browser/drafts";
import { NumberField, SelectField, TextField } from "@/forms/fields";
import type { TestRequest } from "@/protocol";
import { limits } from "@/protocol/constants";
import { view } from "@/store/view";
import { Adjustments, FloorField } from "../terms/Adjustments";
import { attributeOptions } from "../terms/words";
import { choosable } from "./candidates";

const BARE = "";

/** Whoever had no sheet in the last open draw, since the same foe tends to draw again. */
const stranger = draft<Pick<TestRequest, "name" | "score">>("test-stranger", { name: "", score: 10 });

export const bareScore = (): TestRequest => stranger.peek();

export function rememberStranger(sides: TestRequest[]): void {
  const side = sides.find(({ character }) => !character);
  if (side) stranger.value = { name: side.name, score: side.score };
}

export const contender = (character?: string): TestRequest =>
  character ? { character, attribute: view.attributes[0]?.id } : bareScore();

/** A name that is being typed does not move the odds, so it need not ask for them again. */
export const withoutName = ({ name: _, ...request }: TestRequest): TestRequest => request;

interface Props {
  value: TestRequest;
  onChange: (value: TestRequest) => void;
}

/** A character and an attribute, or a name and a bare score. */
export function Contender({ value, onChange }: Props) {
  const change = (changes: TestRequest) => onChange({ ...value, ...changes });
  const { modifier, edge, floor } = value;
  const people = choosable().map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      <div class="columns" style={{ "--column": "8rem" }}>
        <SelectField
          label="Who"
          options={[{ value: BARE, label: "Someone else" }, ...people]}
          value={value.character ?? BARE}
          onChange={(id) =>
            onChange({
              ...contender(id),
              ...(id && value.attribute && { attribute: value.attribute }),
              modifier,
              edge,
              floor,
            })
          }
        />
        {value.character ? (
          <SelectField
            label="Attribute"
            options={attributeOptions()}
            value={value.attribute ?? ""}
            onChange={(attribute) => change({ attribute })}
          />
        ) : (
          <>
            <TextField
              label="Name"
              placeholder="The ogre"
              maxLength={limits.name}
              value={value.name ?? ""}
              onChange={(name) => change({ name })}
            />
            <NumberField
              label="Score"
              required
              min={1}
              max={limits.score}
              value={value.score ?? null}
              onChange={(score) => change({ score: score ?? undefined })}
            />
          </>
        )}
      </div>
      <Adjustments value={{ modifier, edge }} onChange={change} />
      <FloorField value={floor} onChange={(floor) => change({ floor })} />
    </>
  );
}
