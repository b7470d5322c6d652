// Which news is posted, and as what. It sees the events that it is given and nothing else.
import type { Asterism, Card, GameEvent, PostKind } from "@/protocol";
import { packed, plain } from "./text";

export interface Spread {
  asterism: Asterism;
  inverted: Card[];
}

export interface Message {
  content: string;
  /** Shown as a picture. */
  spread?: Spread;
}

const KINDS: Partial<Record<GameEvent["type"], PostKind>> = {
  "npc.cast": "spells",
  "cantrip.cast": "spells",
  "spell.resolved": "spells",
  "spell.settled": "spells",
  "test.called": "tests",
  "test.resolved": "tests",
  "test.kept": "tests",
  "contest.ended": "tests",
  "oracle.drawn": "tests",
  "dice.rolled": "rolls",
  "scores.rolled": "rolls",
  "rest.began": "rests",
  "rest.ended": "rests",
  "fight.began": "turns",
  "turn.began": "turns",
  "fight.ended": "turns",
};

function spreadOf(event: GameEvent): Spread | undefined {
  if (event.type === "npc.cast") return { asterism: event.asterism, inverted: event.inverted };
  if (event.type !== "cast.ended" || event.outcome !== "cast") return undefined;
  return { asterism: event.laying, inverted: event.inverted };
}

export function isPicked(event: GameEvent, posts: PostKind[]): boolean {
  const kind = spreadOf(event) ? "spells" : KINDS[event.type];
  return kind !== undefined && posts.includes(kind);
}

/** Lines share a message, so that a burst is few of them. A picture shows below the text, so it ends one. */
export function messagesOf(events: GameEvent[]): Message[] {
  const messages: Message[] = [];
  let lines: string[] = [];
  for (const event of events) {
    lines.push(plain(event.text));
    const spread = spreadOf(event);
    if (!spread && event !== events.at(-1)) continue;
    const contents = packed(lines);
    messages.push(
      ...contents.map((content, at) => (at < contents.length - 1 ? { content } : { content, spread })),
    );
    lines = [];
  }
  return messages;
}
