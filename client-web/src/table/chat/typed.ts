import type { Command } from "@/protocol";

/** Someone who is at the table, under every name that they go by. */
export interface Addressee {
  seat: string;
  /** Their seat's first. */
  names: string[];
  /** Why this seat cannot whisper to them, if so. */
  off?: string;
}

/** Other keyboards have slashes of their own, and a paste can bring marks that do not show. */
const SLASH = /^[\s\p{Cf}]*[/／⁄∕⧸]/u;
const ROLL = /^(s?)r(?:oll)?(?:\s+|$|(?=[dwкд]?[\d%(]))(.*)$/is;
const WHISPER = /^w(?:hisper)?(?:\s+|$)(.*)$/is;

const plain = (words: string): string =>
  words
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{Diacritic}\p{Cf}]|^@|[,:]$/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, " ");

/** The name is the most words that start anyone's, unless fewer are the whole of one. */
function whisperFor(typed: string, addressees: Addressee[]): Command | string {
  const readings = [...typed.matchAll(/\S(?=\s|$)/g)].reverse().map(({ index }) => {
    const name = typed.slice(0, index + 1);
    const said = plain(name);
    const called = (fits: (own: string) => boolean) =>
      addressees.filter(({ names }) => said && names.map(plain).some(fits));
    return { name, whole: called((own) => own === said), begun: called((own) => own.startsWith(said)) };
  });
  const longest = readings.find(({ begun }) => begun.length > 0);
  if (!longest)
    return typed ? `Nobody here is called “${typed.split(/\s/)[0]}”.` : "Try /w, a name, and your message.";
  const reading = readings.find(({ whole }) => whole.length > 0) ?? longest;
  const meant = new Set([...reading.whole, ...(longest.whole.length > 0 ? [] : longest.begun)]);
  const [listener, another] = meant;
  if (!listener || another)
    return `“${longest.name}” could be ${[...meant].map(({ names }) => names[0]).join(" or ")}.`;
  const text = typed.slice(reading.name.length).trim();
  return (
    listener.off ??
    (text ? { type: "chat.say", text, to: listener.seat } : "Write your message after the name.")
  );
}

export const isCommand = (line: string): boolean => SLASH.test(line);

/**
 * What a typed line asks for, or why it is not sent. `/roll` (or `/r`) rolls dice; `/sroll`, or a roll typed as
 * a whisper, rolls them in secret; `/w` whispers. No other line that starts with a slash is said aloud.
 */
export function commandFor(line: string, to: string | undefined, addressees: Addressee[]): Command | string {
  if (!isCommand(line)) return { type: "chat.say", text: line, to };
  const asked = line.replace(SLASH, "").replace(/^\S+/, (word) => word.normalize("NFKC"));
  const roll = ROLL.exec(asked);
  if (roll) return { type: "dice.roll", dice: roll[2] || "d20", secret: !!(roll[1] || to) };
  const whisper = WHISPER.exec(asked);
  if (whisper) return whisperFor(whisper[1] ?? "", addressees);
  return "Try /roll 2d6+3, /sroll to roll in secret, or /w and a name to whisper.";
}
