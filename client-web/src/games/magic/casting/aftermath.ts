import { draft } from "@/browser/drafts";
import type { Character, CheckResult, EventOf, GameEvent } from "@/protocol";
import { hasMovedOnFor, isSecret } from "@/shell/stage";
import { playsRealCards, visibleCharacters } from "@/store/game";
import { latest, since } from "@/store/news";

/** A cast that has ended, with the check that ended it. */
export interface Aftermath {
  ended: EventOf<"cast.ended">;
  check?: CheckResult;
}

const sweepsTheTable = (event: GameEvent): boolean =>
  event.type === "rest.began" ||
  (event.type === "settings.updated" && event.settings.includes("cards")) ||
  (["npc.cast", "cantrip.cast"].includes(event.type) && !isSecret(event));

/** How the last cast of any of these casters ended, until the cards are swept up or that caster lays again. */
function aftermathAmong(casters: Character[]): Aftermath | undefined {
  // Real cards have to be picked up again, so a void is worth showing too.
  const ended = latest(
    "cast.ended",
    ({ outcome, character }) =>
      (outcome !== "voided" || playsRealCards()) && casters.some(({ id }) => id === character),
  );
  if (!ended) return undefined;
  const laysAgain = (event: GameEvent) => event.type === "cast.began" && event.character === ended.character;
  if (since(ended).some((event) => sweepsTheTable(event) || laysAgain(event))) return undefined;
  // A failed cancel is a step of its own, and explains what followed, unless the DM then wound it back.
  const checked = latest("cast.checked", ({ cast }) => cast === ended.cast);
  const changed = (event: GameEvent) => event.type === "cast.changed" && event.cast === ended.cast;
  return { ended, check: checked && !since(checked).some(changed) ? checked.check : undefined };
}

export function tablesAftermath(): Aftermath | undefined {
  const aftermath = aftermathAmong(visibleCharacters());
  const turnIsOver = ({ type }: GameEvent) => ["fight.began", "turn.began", "fight.ended"].includes(type);
  return aftermath && since(aftermath.ended).some(turnIsOver) ? undefined : aftermath;
}

const dismissed = ({ id }: Character) => draft(`dismissed-cast/${id}`, "");

/** For the caster's own screen, until they touch their cards or have their next turn. */
export function aftermathOf(caster: Character): Aftermath | undefined {
  const aftermath = aftermathAmong([caster]);
  if (!aftermath || aftermath.ended.id === dismissed(caster).value) return undefined;
  return hasMovedOnFor(caster.id, aftermath.ended) ? undefined : aftermath;
}

export function dismissAftermath(caster: Character): void {
  dismissed(caster).value = aftermathAmong([caster])?.ended.id ?? "";
}
