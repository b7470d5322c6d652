import { draft } from "@/browser/drafts";
import { Form, TextField } from "@/forms/fields";
import { send } from "@/store/commands";
import { attributeName, playsMagic } from "@/store/game";
import { view } from "@/store/view";
import { Question } from "@/table/settings/Question";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { listed } from "@/ui/words";
import { type AttributeList, readAttributes, USUAL } from "./attributeList";

const unsaved = draft<string | null>("attributes", null);

async function save(settings: AttributeList) {
  const dropped = view.settings.attributes
    .filter((id) => !settings.attributes.includes(id))
    .map(attributeName);
  if (dropped.length > 0 && view.characters.length > 0) {
    const body = `${listed(dropped)} will leave every sheet. The scores come back if the name does.`;
    if (!(await confirm({ title: "Change the attributes?", body, action: "Change them" }))) return;
  }
  if (await send({ type: "settings.update", settings })) unsaved.value = null;
}

export function Attributes() {
  const typed = unsaved.value ?? view.attributes.map(({ title }) => title).join(", ");
  const isUsual =
    view.settings.attributes.join() === USUAL.join() &&
    !USUAL.some((id) => id in view.settings.attribute_titles);
  return (
    <Question asked="What do characters have scores in?" covers="Attributes">
      <Form onSubmit={() => save(readAttributes(typed, view.settings))}>
        <TextField
          label="Attributes"
          hint={`Up to twelve, with commas between. A renamed one keeps its scores; a new one starts at 10.${playsMagic() ? " Casting needs the usual six, under any names." : ""}`}
          rows={2}
          required
          value={typed}
          onChange={(text) => (unsaved.value = text)}
        />
        {unsaved.value !== null && (
          <Button kind="gold" submit>
            Save the attributes
          </Button>
        )}
        {!isUsual && (
          <Button kind="quiet" onClick={() => save({ attributes: USUAL, attribute_titles: {} })}>
            Go back to the usual six
          </Button>
        )}
      </Form>
    </Question>
  );
}
