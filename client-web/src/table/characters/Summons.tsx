import { useScrollToNew } from "@/browser/useScrollToNew";
import type { Wait } from "@/shell/feature";
import { waits } from "@/shell/registry";
import { pageHref, shownPage } from "@/shell/route";
import { shownCharacter, shownTab } from "./shown";

function isOnThisPage({ character, tabs, onStage }: Wait): boolean {
  const page = shownPage()?.id;
  if (page !== "character") return page === "table" && !!onStage;
  const shown = shownCharacter();
  return !!shown && shown.id === character && (!tabs || tabs.includes(shownTab(shown)?.id ?? ""));
}

/** Keeps whatever waits for a player in sight: at the top of its own page, and as a link on any other. */
export function Summons() {
  useScrollToNew(
    waits()
      .filter(isOnThisPage)
      .map(({ id }) => id),
  );
  const { character, text, tabs = [] } = waits().find((wait) => !isOnThisPage(wait)) ?? {};
  if (!character || shownPage()?.layout === "bare") return null;
  return (
    <a class="button button-gold summons" href={pageHref("character", character, ...tabs.slice(0, 1))}>
      <bdi>{text}</bdi>
      <span aria-hidden="true">›</span>
    </a>
  );
}
