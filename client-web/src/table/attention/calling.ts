// Calls a seat whose move it is. These are effects on signals and not components, since a hidden tab, where
// they matter most, may wait a minute before it renders.

import { computed, effect } from "@preact/signals";
import { preference } from "@/browser/drafts";
import { asSeat } from "@/net/address";
import { waitsForMe } from "@/shell/registry";
import { currentSeat, view } from "@/store/view";
import { allowSound, chime } from "./chime";

export const soundOn = preference("waiting-sound", true);
export const markOn = preference("waiting-mark", true);

const awaited = computed(() => currentSeat.value !== null && !asSeat && waitsForMe());

effect(() => {
  if (!currentSeat.value) return;
  const mark = awaited.value && markOn.value ? "● Your move · " : "";
  document.title = `${mark}${view.campaign.name} · Asterism`;
});

effect(() => {
  if (awaited.value && soundOn.peek()) chime(() => awaited.peek());
});

for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => currentSeat.peek() && soundOn.peek() && allowSound());
}
