import { view } from "@/store/view";
import { classes } from "@/ui/classes";
import { THEME_HEADINGS } from "./words";

export function Theme({ theme, looming }: { theme: string; looming: boolean }) {
  return (
    <p class={classes("test-theme", looming && "test-theme-looming")}>
      <span class="muted small">{THEME_HEADINGS[view.settings.theme_heading]} </span>
      <bdi>{theme}</bdi>
    </p>
  );
}
