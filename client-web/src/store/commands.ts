import { tapActed } from "@/browser/taps";
import { asSeat } from "@/net/address";
import { Refusal } from "@/net/http";
import type { Command, Update } from "@/protocol";
import { limits } from "@/protocol/constants";
import { toastError } from "@/ui/notices";
import { post } from "./outbox";
import { connection } from "./session";

const RECONNECT_WITHIN_MS = 3000;
/** Less room for the command's id. */
const LARGEST_FRAME_BYTES = limits.message - 64;

/** A tap just after waking should count; one long before the table is back should not go off by surprise. */
function backOnline(): Promise<void> {
  connection.wake();
  return new Promise((resolve, reject) => {
    const stop = connection.status.subscribe((status) => status === "online" && resolve());
    setTimeout(() => {
      stop();
      reject(new Refusal("offline", "Not done: there is no connection. Try again when the table is back."));
    }, RECONNECT_WITHIN_MS);
  });
}

/**
 * Sends a command and gives its answer, after the view has changed. Throws a Refusal if it was not done.
 * Every command passes here, which is what makes a double tap on any control one tap.
 */
export async function request(command: Command): Promise<Update> {
  tapActed();
  if (asSeat) throw new Refusal("forbidden", "You are only looking through this seat's eyes.");
  // The server closes the socket on a larger frame, and it would be resent for ever.
  if (new Blob([JSON.stringify(command)]).size > LARGEST_FRAME_BYTES) {
    throw new Refusal("too_large", "That is too much to send at once. Shorten it and try again.");
  }
  if (connection.status.peek() !== "online") await backOnline();
  const answer = post(command, (frame) => connection.send(frame));
  const slow = setTimeout(() => connection.probe(), 2000);
  return answer.finally(() => clearTimeout(slow));
}

/** As `request`, but a refusal is shown to the user and gives null. */
export const send = (command: Command): Promise<Update | null> =>
  request(command).catch((refusal) => {
    toastError(refusal);
    return null;
  });
