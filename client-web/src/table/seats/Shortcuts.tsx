import { hotkeysOn } from "@/browser/useHotkey";
import { Checkbox } from "@/forms/fields";

export function Shortcuts() {
  return (
    <section class="panel">
      <Checkbox
        label="One-key shortcuts"
        hint="Such as H, which hides your secrets."
        value={hotkeysOn.value}
        onChange={(on) => (hotkeysOn.value = on)}
      />
    </section>
  );
}
