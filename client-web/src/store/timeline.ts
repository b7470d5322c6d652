import { signal } from "@preact/signals";
import type { ChronicleQuery, GameEvent } from "@/protocol";
import { limits } from "@/protocol/constants";
import { messageOf } from "@/ui/notices";
import { query } from "./queries";

const RETRY_MS = 2000;
/** How far back a page that was away looks for the last line it knew, before it starts afresh. */
const MOST_MISSED_PAGES = 10;

/** The step that an event is news of: what an undo names, and where a page of the chronicle may end. */
export const stepOf = ({ id }: GameEvent): string => id.slice(0, id.lastIndexOf("-"));

interface Lines {
  /** Newest first, with none missing. */
  events: GameEvent[];
  /** Where the older ones begin, if there are any. */
  next?: string;
}

/** A copy of the newest part of the server's chronicle, which can be extended at either end. */
export class Timeline {
  /** Null until the first answer. */
  readonly lines = signal<Lines | null>(null);
  readonly error = signal<string | undefined>(undefined);
  /** Whether old lines must stay, because someone is reading them. */
  held = false;
  /** While it is catching up, what is heard waits here, since lines before it may be missing. */
  private waiting: GameEvent[] | null = [];
  private round = 0;

  constructor(private readonly asked: ChronicleQuery) {}

  /** Adds an update's events, which come oldest first. */
  hear(events: GameEvent[]): void {
    this.trim();
    const lines = this.lines.peek();
    if (this.waiting) this.waiting.push(...events);
    else if (lines) this.lines.value = extended(lines, events);
  }

  /** Fetches what was missed, and gives it oldest first. It keeps trying until it is stopped. */
  async catchUp(): Promise<GameEvent[]> {
    const round = ++this.round;
    this.trim();
    this.waiting = [];
    for (; round === this.round; await new Promise((again) => setTimeout(again, RETRY_MS))) {
      try {
        const newest = this.lines.peek()?.events[0]?.id;
        const fetched = await this.fetchBackTo(newest);
        if (round !== this.round) break;
        const known = this.lines.peek();
        const joins = fetched.events.findIndex(({ id }) => id === newest);
        const missed = joins < 0 ? fetched.events : fetched.events.slice(0, joins);
        const continues = known && joins >= 0 && !hasLostLines(known, fetched, joins);
        const lines = continues ? { ...known, events: [...missed, ...known.events] } : fetched;
        const heard = this.waiting ?? [];
        this.waiting = null;
        this.error.value = undefined;
        this.lines.value = extended(lines, heard);
        return known ? [...missed].reverse() : [];
      } catch (error) {
        if (round === this.round) this.error.value = messageOf(error);
      }
    }
    return [];
  }

  /** Forgets everything, and whatever answer is on its way. */
  reset(): void {
    this.round++;
    this.waiting = [];
    this.lines.value = null;
  }

  async turnBack(): Promise<void> {
    const before = this.lines.peek()?.next;
    if (!before) return;
    const page = await query({ ...this.asked, before });
    const lines = this.lines.peek();
    if (lines?.next === before)
      this.lines.value = { events: [...lines.events, ...page.events.reverse()], next: page.next };
  }

  /** Drops all but a page or so, so that a tab which is open all evening stays light. */
  private trim(): void {
    const events = this.lines.peek()?.events ?? [];
    const last = events[limits.page - 1];
    if (this.held || !last || events.length < 1.5 * limits.page) return;
    const end = events.findIndex((event, at) => at >= limits.page && stepOf(event) !== stepOf(last));
    if (end > 0) this.lines.value = { events: events.slice(0, end), next: stepOf(last) };
  }

  private async fetchBackTo(known: string | undefined): Promise<Lines> {
    const lines: Lines = { events: [] };
    for (let pages = 0; pages < MOST_MISSED_PAGES; pages++) {
      const page = await query({ ...this.asked, before: lines.next });
      lines.events.push(...page.events.reverse());
      lines.next = page.next;
      if (!known || !page.next || page.events.some(({ id }) => id === known)) break;
    }
    return lines;
  }
}

/** Whether the server no longer has a line that is known here, as after the DM has freed space. */
const hasLostLines = (known: Lines, fetched: Lines, joins: number): boolean =>
  known.events.some(({ id }, at) => {
    const now = fetched.events[joins + at];
    return now ? now.id !== id : !fetched.next;
  });

/** An answer can be ahead of the socket, so some of what is heard may be here already, or older still. */
function extended(lines: Lines, heard: GameEvent[]): Lines {
  const known = new Set(lines.events.map(({ id }) => id));
  const overlap = heard.map(({ id }) => known.has(id)).lastIndexOf(true);
  const oldest = lines.next ? (lines.events.at(-1)?.at ?? 0) : 0;
  const fresh = heard
    .slice(overlap + 1)
    .filter(({ at }) => at > oldest)
    .reverse();
  return fresh.length > 0 ? { ...lines, events: [...fresh, ...lines.events] } : lines;
}
