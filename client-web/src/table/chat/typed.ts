import type { Command } from "@/protocol";

const ROLL = /^\/(s?)r(?:oll)?(?:\s+|$|(?=d?\d))(.*)$/is;

/**
 * What a typed line asks for. `/roll` (or `/r`) rolls dice; `/sroll`, or a roll typed as a whisper, rolls
 * them in secret. Null is a slash that means nothing, which had better not be said aloud.
 */
export function commandFor(line: string, to: string | undefined): Command | null {
  const roll = ROLL.exec(line);
  if (roll) return { type: "dice.roll", dice: roll[2] || "d20", secret: !!(roll[1] || to) };
  return /^\/[a-z]/i.test(line) ? null : { type: "chat.say", text: line, to };
}
