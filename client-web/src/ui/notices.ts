import { signal } from "@preact/signals";

export interface Notice {
  id: number;
  text: string;
  tone: "plain" | "bad";
}

export const toasts = signal<Notice[]>([]);
export const announcements = signal<Notice[]>([]);

const MOST_AT_ONCE = 2;
let nextId = 0;

function post(board: typeof toasts, text: string, tone: Notice["tone"], keep: number): void {
  const notice = { id: nextId++, text, tone };
  board.value = [...board.peek().filter((other) => other.text !== text), notice].slice(-keep);
  const readingTime = 3500 + text.length * 50;
  setTimeout(() => {
    board.value = board.peek().filter((other) => other !== notice);
  }, readingTime);
}

/** Shows a sentence for a few seconds, and reads it to a screen reader. */
export function toast(text: string, tone: Notice["tone"] = "plain"): void {
  announcements.value = announcements.peek().filter((other) => other.text !== text);
  post(toasts, text, tone, MOST_AT_ONCE);
}

export const toastError = (error: unknown): void => toast(messageOf(error), "bad");

/** Reads a sentence to a screen reader only. Every event's text is announced already. */
export function announce(text: string): void {
  if (!toasts.peek().some((shown) => shown.text === text)) post(announcements, text, "plain", 10);
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : "Something went wrong. Try again.";
