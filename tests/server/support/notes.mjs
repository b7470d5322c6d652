// Taking up a campaign's room, as quickly as a player can.
import assert from "node:assert/strict";

export const subject = { focus: "hermit", fulcrum: "strength", suit: "wands" };

export const writeNote = ({ client, character }, note, fields) =>
  client.send("journal.note", { character, subject, guess: "", note, ...fields });

/** Rewrites one long note until that is refused, and gives the refusal. */
export async function writeUntilRefused(caster) {
  for (let count = 0; ; count++) {
    assert(count < 200, "nothing was refused");
    const answer = await writeNote(caster, `${count} ${"語".repeat(9_000)}`);
    if (answer.type === "error") return answer;
  }
}
