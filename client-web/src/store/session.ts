import { batch } from "@preact/signals";
import { asSeat } from "@/net/address";
import { Connection } from "@/net/connection";
import { Refusal } from "@/net/http";
import type { ServerFrame } from "@/protocol";
import { checkArt, showArt } from "./art";
import { publish } from "./events";
import { timeline } from "./news";
import { settle, unanswered } from "./outbox";
import { countUpdate, welcomes } from "./revisions";
import { lookThrough } from "./seeAs";
import { askOn, takeAnswer } from "./socketQueries";
import { currentSeat, online, replaceSections, replaceView } from "./view";

export const connection = new Connection((frame) => batch(() => receive(frame)));

connection.status.subscribe((status) => {
  if (status !== "online") askOn(null);
  // There is nothing more to fetch, and no use in trying.
  if (status === "revoked" || status === "deleted") timeline.reset();
});

/** Frames of a kind that this client does not know are passed over. */
function receive(frame: ServerFrame): void {
  if (asSeat && (frame.type === "welcome" || frame.type === "update")) {
    if (frame.type === "welcome") checkArt();
    lookThrough(asSeat);
    return;
  }
  switch (frame.type) {
    case "welcome":
      if (currentSeat.peek()?.role !== frame.role) timeline.reset();
      // The DM's answers are mostly too long for the socket.
      askOn(frame.role === "dm" ? null : connection);
      timeline.catchUp();
      replaceView(frame.view);
      currentSeat.value = { seat: frame.seat, role: frame.role };
      welcomes.value++;
      for (const command of unanswered.peek()) connection.send(command);
      checkArt();
      break;
    case "update":
      replaceSections(frame.view);
      // A duplicate's events are from before the welcome, so all that was fetched since holds them already.
      if (!frame.duplicate) {
        timeline.hear(frame.events);
        countUpdate(frame.events);
        publish(frame.events);
      }
      settle(frame.re, frame);
      break;
    case "error":
      if (!takeAnswer(frame)) settle(frame.re, new Refusal(frame.code, frame.message));
      break;
    case "presence":
      online.value = frame.online;
      break;
    case "art":
      showArt(frame);
      break;
    case "answer":
      takeAnswer(frame);
      break;
  }
}
