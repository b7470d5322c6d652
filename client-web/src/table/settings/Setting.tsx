import { Choice } from "@/forms/Choice";
import type { Settings } from "@/protocol";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { confirm } from "@/ui/confirm";

type ChoiceName = {
  [Name in keyof Settings]-?: Settings[Name] extends string ? Name : never;
}[keyof Settings];

interface Props<Name extends ChoiceName> {
  name: Name;
  label: string;
  /** Each value's name and its one-line explanation. */
  options: Record<Settings[Name], [label: string, hint: string]>;
  /** What a change does that the DM should hear of first. */
  warning?: string | false;
}

/** One of a campaign's choices. It is saved as it is made. */
export function Setting<Name extends ChoiceName>({ name, label, options, warning }: Props<Name>) {
  async function change(value: string) {
    if (warning && !(await confirm({ title: "Change it now?", body: warning, action: "Change it" }))) return;
    await send({ type: "settings.update", settings: { [name]: value } });
  }
  const choices = Object.entries<[string, string]>(options).map(([value, [text, hint]]) => ({
    value,
    label: text,
    hint,
  }));
  return <Choice<string> label={label} options={choices} value={view.settings[name]} onChange={change} />;
}
