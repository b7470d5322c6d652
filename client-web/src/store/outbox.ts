import { draft } from "@/browser/drafts";
import { Refusal } from "@/net/http";
import type { Command, Update } from "@/protocol";
import { toast } from "@/ui/notices";

/** Commands sent and not yet answered. They are resent under the same ids, so each is done at most once. */
export const unanswered = draft<(Command & { id: string })[]>("unanswered", []);

const waiting = new Map<string, { resolve: (update: Update) => void; reject: (refusal: Refusal) => void }>();

/** `crypto.randomUUID` does not exist on plain HTTP. */
const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");

export function post(command: Command, transmit: (frame: object) => void): Promise<Update> {
  const frame = { ...command, id: randomId() };
  unanswered.value = [...unanswered.peek(), frame];
  transmit(frame);
  return new Promise((resolve, reject) => waiting.set(frame.id, { resolve, reject }));
}

export function settle(id: string | null | undefined, answer: Update | Refusal): void {
  const caller = id ? waiting.get(id) : undefined;
  const unasked = unanswered.peek().some((frame) => frame.id === id && frame.type === "seat.seen");
  if (id) {
    waiting.delete(id);
    unanswered.value = unanswered.peek().filter((frame) => frame.id !== id);
  }
  if (!(answer instanceof Refusal)) caller?.resolve(answer);
  else if (caller) caller.reject(answer);
  // Whoever sent it is gone with the page before this one, but the player should still hear of it.
  else if (!unasked) toast(answer.message, "bad");
}
