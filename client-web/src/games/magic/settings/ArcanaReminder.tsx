import { bookmark } from "@/browser/drafts";
import { extraArcanaLevels } from "@/protocol/constants";
import { pageHref } from "@/shell/route";
import { visibleCharacters } from "@/store/game";
import { Button } from "@/ui/Button";
import { listed } from "@/ui/words";

const dismissed = bookmark<number[]>("arcana-levels", []);

/** One reminder for the whole party. The DM may dismiss it, since many classes gain nothing. */
export function ArcanaReminder() {
  const levels = extraArcanaLevels.filter(
    (level) =>
      !dismissed.value.includes(level) && visibleCharacters().some(({ arcana_due }) => arcana_due === level),
  );
  if (levels.length === 0) return null;
  return (
    <div class="panel row">
      <p class="grow small">
        Some classes gain another innate arcana at {levels.length > 1 ? "levels" : "level"}{" "}
        {listed(levels.map(String))}. If one here does,{" "}
        <a href={pageHref("settings", "arcana")}>choose it in the settings</a>.
      </p>
      <Button kind="quiet" onClick={() => (dismissed.value = [...dismissed.value, ...levels])}>
        Dismiss
      </Button>
    </div>
  );
}
