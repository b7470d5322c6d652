// The command that casts a spell in Discord's Avrae bot, which takes commands only from people.

/**
 * Avrae has no escape for most of its syntax, so that is left out: braces and angle brackets run code, a bar gives
 * a target arguments, and a leading dash makes a flag. An @ would ping.
 */
const quoted = (words: string): string =>
  `"${words
    .replace(/[{}<>|\\"`@\s]+/g, " ")
    .replace(/^[- ]+/, "")
    .trim()}"`;

/** `-i` spends no slot. An NPC casts as the combatant of its name, and anyone else as whoever pastes it. */
export function avraeCommand(spell: string, targets: string[], npc?: string): string {
  const aims = targets.map(quoted).filter((name) => name !== '""');
  const verb = npc ? `!init offturncast ${quoted(npc)}` : "!cast";
  return [verb, quoted(spell), "-i", ...aims.map((name) => `-t ${name}`)].join(" ");
}
