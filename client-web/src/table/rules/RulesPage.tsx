import { Slot } from "@/shell/Slot";

export function RulesPage() {
  return (
    <>
      <p class="muted">
        These follow this campaign's settings. A <b class="gold">†</b> marks our ruling, where the published
        rules are silent; the rest is the authors'.
      </p>
      <Slot of="rules" />
    </>
  );
}
