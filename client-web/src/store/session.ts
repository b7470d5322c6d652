import { batch, signal } from "@preact/signals";
import { asSeat } from "@/net/address";
import { Connection } from "@/net/connection";
import { Refusal } from "@/net/http";
import type { ServerFrame } from "@/protocol";
import { loadArt } from "./art";
import { publish } from "./events";
import { settle, unanswered } from "./outbox";
import { lookThrough } from "./seeAs";
import { currentSeat, online, replaceSections, replaceView } from "./view";

/** Counts welcomes. Events may have been missed before each, so whatever was fetched is then stale. */
export const welcomes = signal(0);

export const connection = new Connection((frame) => batch(() => receive(frame)));

/** Frames of a kind that this client does not know are passed over. */
function receive(frame: ServerFrame): void {
  if (asSeat && (frame.type === "welcome" || frame.type === "update")) {
    if (frame.type === "welcome") {
      welcomes.value++;
      loadArt();
    }
    lookThrough(asSeat);
    return;
  }
  switch (frame.type) {
    case "welcome":
      replaceView(frame.view);
      currentSeat.value = { seat: frame.seat, role: frame.role };
      welcomes.value++;
      for (const command of unanswered.peek()) connection.send(command);
      loadArt();
      break;
    case "update":
      replaceSections(frame.view);
      // A duplicate's events are old: the pages fetched since the welcome hold them already.
      if (!frame.duplicate) publish(frame.events);
      settle(frame.re, frame);
      break;
    case "error":
      settle(frame.re, new Refusal(frame.code, frame.message));
      break;
    case "presence":
      online.value = frame.online;
      break;
    case "art":
      loadArt();
      break;
  }
}
