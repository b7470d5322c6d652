// Queries on the socket, which is open already, where HTTP may first need a new connection for each.
import type { Connection } from "@/net/connection";
import type { AnswerFrame, ErrorFrame, Query } from "@/protocol";

const PROBE_AFTER_MS = 2000;

const waiting = new Map<string, (answer: AnswerFrame | null) => void>();
let socket: Connection | null = null;
let asked = 0;

/** Names the connection to ask on from now on, if any. What was asked before will get no answer. */
export function askOn(connection: Connection | null): void {
  socket = connection;
  for (const resolve of waiting.values()) resolve(null);
  waiting.clear();
}

/** Null if there is no socket, or it gave no answer. */
export async function askSocket(query: Query): Promise<AnswerFrame | null> {
  if (!socket) return null;
  const id = `query-${asked++}`;
  socket.send({ type: "query", id, query });
  const slow = setTimeout(() => socket?.probe(), PROBE_AFTER_MS);
  const answer = await new Promise<AnswerFrame | null>((resolve) => waiting.set(id, resolve));
  clearTimeout(slow);
  return answer;
}

/** Whether the frame was for a query. An `error` means that the socket could not read it. */
export function takeAnswer(frame: AnswerFrame | ErrorFrame): boolean {
  waiting.get(frame.re ?? "")?.(frame.type === "answer" ? frame : null);
  return waiting.delete(frame.re ?? "");
}
