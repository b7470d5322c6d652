// A tab that borrows another seat's eyes ignores what its own socket says, except as a sign to look again.
// Its view and its events are the server's answers to that other seat, so they are exactly that seat's.

import { batch } from "@preact/signals";
import { hrefAs } from "@/net/address";
import { Refusal } from "@/net/http";
import { publish } from "./events";
import { timeline } from "./news";
import { query } from "./queries";
import { countUpdate } from "./revisions";
import { currentSeat, replaceView } from "./view";

const RETRY_MS = 2000;

let looking = false;
let stale = false;

async function look(seat: string): Promise<void> {
  // The view first: it is refused if the seat is gone.
  const view = await query({ type: "view" });
  const news = await timeline.catchUp();
  batch(() => {
    replaceView(view);
    currentSeat.value = { seat, role: view.seats?.find(({ id }) => id === seat)?.role ?? "spectator" };
    countUpdate(news);
    publish(news);
  });
}

export async function lookThrough(seat: string): Promise<void> {
  stale = true;
  if (looking) return;
  looking = true;
  while (stale) {
    stale = false;
    await look(seat).catch((error) => {
      // The seat is gone, or this one is no longer the DM's.
      if (error instanceof Refusal && ["forbidden", "not_found"].includes(error.code))
        location.replace(hrefAs(null));
      else setTimeout(() => lookThrough(seat), RETRY_MS);
    });
  }
  looking = false;
}
