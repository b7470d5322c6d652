import { effect, signal } from "@preact/signals";
import type { CheckResult, EventOf, GameEvent, Spell } from "@/protocol";
import { onEvent } from "@/store/events";
import { currentSeat, view } from "@/store/view";

/** A cast that has just ended, with what the table still needs to play it out. */
export interface Aftermath {
  ended: EventOf<"cast.ended">;
  check?: CheckResult;
  spell?: Spell;
}

/** Each caster's latest, the newest first, until the table moves on. */
export const aftermaths = signal<Aftermath[]>([]);

// An ended cast has left the view by the time its event is heard, so its spell and check are kept here.
const spells = new Map<string, Spell>();
const checks = new Map<string, CheckResult>();

export function dismissAftermath(character: string): void {
  aftermaths.value = aftermaths.peek().filter(({ ended }) => ended.character !== character);
}

function hear(event: GameEvent): void {
  if (event.type === "cast.checked") checks.set(event.cast, event.check);
  if (event.type === "cast.changed") checks.delete(event.cast);
  if (event.type === "cast.began") dismissAftermath(event.character);
  if (event.type === "undone" || event.type === "rest.began") {
    aftermaths.value = [];
    checks.clear();
  }
  if (event.type === "cast.ended" && event.outcome !== "voided") {
    const spell = event.spell && spells.get(event.cast);
    dismissAftermath(event.character);
    aftermaths.value = [{ ended: event, check: checks.get(event.cast), spell }, ...aftermaths.peek()];
  }
}

onEvent(hear);
effect(() => {
  if (currentSeat.value) for (const { id, spell } of view.casts) if (spell) spells.set(id, spell);
});
