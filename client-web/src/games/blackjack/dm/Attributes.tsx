import { draft } from "@/browser/drafts";
import { Form, TextField } from "@/forms/fields";
import { send } from "@/store/commands";
import { playsMagic } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { attributeName, listed } from "@/ui/words";

const USUAL = ["str", "dex", "con", "int", "wis", "cha"];

const unsaved = draft<string | null>("attributes", null);

/** An attribute that the campaign has, or one of the usual six, keeps its id and so its scores. */
function idOf(title: string): string {
  const known = [...view.settings.attributes, ...USUAL];
  return known.find((id) => attributeName(id).toLowerCase() === title.toLowerCase()) ?? title;
}

async function save(attributes: string[]) {
  const dropped = view.settings.attributes.filter((id) => !attributes.includes(id)).map(attributeName);
  if (dropped.length > 0 && view.characters.length > 0) {
    const body = `${listed(dropped)} will leave every sheet. The scores come back if the name does.`;
    if (!(await confirm({ title: "Change the attributes?", body, action: "Change them" }))) return;
  }
  if (await send({ type: "settings.update", settings: { attributes } })) unsaved.value = null;
}

export function Attributes() {
  const typed = unsaved.value ?? view.attributes.map(({ title }) => title).join(", ");
  const titles = typed.split(/[,;\n]/).map((title) => title.trim());
  const isUsual = view.settings.attributes.join() === USUAL.join();
  return (
    <section class="panel stack settings">
      <h2>Attributes</h2>
      <Form onSubmit={() => save(titles.filter(Boolean).map(idOf))}>
        <TextField
          label="What characters have scores in"
          hint={`Up to twelve, with commas between. A new one starts at 10 for everyone.${playsMagic() ? " Casting needs the usual six." : ""}`}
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
          <Button kind="quiet" onClick={() => save(USUAL)}>
            Go back to the usual six
          </Button>
        )}
      </Form>
    </section>
  );
}
