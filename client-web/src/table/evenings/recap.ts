// An evening in words. These know only the lines and the view that they are given, so a spectator's make a public recap.
import type { GameEvent, View } from "@/protocol";
import type { Telling } from "@/shell/feature";
import { features, inOrder } from "@/shell/registry";

const tellings = (): Telling[] => inOrder(features.flatMap((feature) => feature.tellings ?? []));

/** All that `storyOf` reads, so that the rest need not be fetched. */
export const storyTypes = (): GameEvent["type"][] => ["undone", ...tellings().flatMap(({ types }) => types)];

/** A few lines of plain text, from an evening's events, oldest first. */
export function storyOf(events: GameEvent[], view: View): string[] {
  const undone = events.flatMap((event) => (event.type === "undone" ? `${event.step}-` : []));
  const standing = events.filter(({ id }) => !undone.some((step) => id.startsWith(step)));
  return tellings().flatMap(({ types, tell }) =>
    tell(
      standing.filter(({ type }) => types.includes(type)),
      view,
    ),
  );
}

/** What people typed must not become formatting, a link or HTML. */
const plain = (words: string): string => words.replace(/[\\`*_[\]<>#|~]/g, "\\$&");

export const dateOf = (time: number): string =>
  new Date(time).toLocaleDateString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: "numeric",
  });

export const everyLineOf = (events: GameEvent[]): string[] =>
  events.map(({ at, text }) => `${new Date(at).toLocaleTimeString("en-GB", { timeStyle: "short" })} ${text}`);

/** Markdown to paste to the group. `notes` are the DM's shared ones. */
export function recapText(campaign: string, began: number, notes: string, lines: string[]): string {
  const list = lines.map((line) => `- ${plain(line).replace(/\s*\n\s*/g, " ")}`).join("\n");
  return `${[`**${plain(campaign)}, ${dateOf(began)}**`, plain(notes), list].filter(Boolean).join("\n\n")}\n`;
}
