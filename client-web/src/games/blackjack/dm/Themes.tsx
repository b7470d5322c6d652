import { SUITS } from "@/cards/deck";
import { Form, TextField } from "@/forms/fields";
import { useEdits } from "@/forms/useEdits";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Question } from "@/table/settings/Question";
import { Setting } from "@/table/settings/Setting";
import { Button } from "@/ui/Button";
import { capitalised } from "@/ui/words";
import { THEME_HEADINGS } from "../terms/words";

const EXAMPLES = {
  majors: "drowned gods",
  swords: "old grudges",
  wands: "restless ambition",
  cups: "the rising tide",
  pentacles: "debt",
};

export function Themes() {
  const { values: themes, edited, change, discard } = useEdits(view.settings.themes, "themes");

  async function save() {
    if (await send({ type: "settings.update", settings: { themes } })) discard();
  }

  return (
    <Question asked="What do the suits mean in our story?" covers="Themes that a test’s result offers">
      <Setting
        name="theme_heading"
        label="Heading"
        options={{
          themes: [
            THEME_HEADINGS.themes,
            "Give a suit a theme, and every result in that suit will offer it.",
          ],
          world: [THEME_HEADINGS.world, "Finish the sentence for a suit, and its results will offer that."],
        }}
      />
      <Form onSubmit={save}>
        <div class="columns" style={{ "--column": "12rem" }}>
          {(["majors", ...SUITS] as const).map((suit) => (
            <TextField
              key={suit}
              label={capitalised(suit)}
              placeholder={`such as ${EXAMPLES[suit]}`}
              maxLength={limits.target}
              value={themes[suit] ?? ""}
              onChange={(theme) => change({ [suit]: theme })}
            />
          ))}
        </div>
        {edited && (
          <Button kind="gold" submit>
            Save the themes
          </Button>
        )}
      </Form>
    </Question>
  );
}
