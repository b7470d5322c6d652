import { Move } from "@/shell/Move";
import { view } from "@/store/view";
import { openRoll } from "./Ready";

/** A move for each spell in play that can strike again, whoever cast it. */
export function LastingMoves() {
  return (
    <>
      {view.lasting_spells.map((spell) => (
        <Move key={spell.cast} hint="A spell in play strikes" onClick={() => openRoll(spell)}>
          {spell.title} again
        </Move>
      ))}
    </>
  );
}
