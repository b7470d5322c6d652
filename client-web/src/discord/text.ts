// Sentences as Discord's Markdown, within its limit.

const LONGEST_MESSAGE = 2000;

/** Markup anywhere; what makes a link or an emoji of a word; and what starts a list. */
const MEANINGFUL = /[\\*_~`|<>[\]#]|[.:](?=\S)|^[-+]/g;

/** One line that shows as it was typed. Discord heeds no backslash before a mention, so that is split unseen. */
export const plain = (words: string): string =>
  words
    .trim()
    .replace(/\s+/g, " ")
    .replace(MEANINGFUL, "\\$&")
    .replace(/^(\d+)\. /, "$1\\. ")
    .replaceAll("@", "@\u200b");

/** A line in pieces that fit, never cut inside an escape or a character. */
function piecesOf(line: string): string[] {
  const pieces = [""];
  for (const unit of line.match(/\\?./gsu) ?? []) {
    const last = pieces.pop() ?? "";
    // A new piece starts a line, where a dash or a number could start a list.
    pieces.push(...(last.length + unit.length > LONGEST_MESSAGE ? [last, `…${unit}`] : [last + unit]));
  }
  return pieces;
}

/** The lines, in order, in as few messages as hold them. */
export function packed(lines: string[]): string[] {
  const messages: string[] = [];
  for (const piece of lines.filter(Boolean).flatMap(piecesOf)) {
    const last = messages.at(-1);
    if (last && last.length + 1 + piece.length <= LONGEST_MESSAGE)
      messages.splice(-1, 1, `${last}\n${piece}`);
    else messages.push(piece);
  }
  return messages;
}
