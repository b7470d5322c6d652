import { type Signal, signal } from "@preact/signals";
import { asSeat, campaignId, seatId } from "@/net/address";

const kept = new Map<string, Signal<unknown>>();

function stored<Value>(storage: () => Storage, key: string, initial: Value): Signal<Value> {
  const known = kept.get(key);
  if (known) return known as Signal<Value>;
  const value = signal(initial);
  kept.set(key, value);
  // A browser may deny or have filled its storage; the value then lasts as long as the page.
  try {
    const saved = storage().getItem(key);
    if (saved !== null) value.value = JSON.parse(saved);
  } catch {}
  value.subscribe((latest) => {
    try {
      storage().setItem(key, JSON.stringify(latest));
    } catch {}
  });
  return value;
}

const ofSeat = (name: string): string => `asterism/${campaignId}/${asSeat ? `as-${asSeat}` : seatId}/${name}`;

/** Half-made work of this tab and seat, which outlives a reload. One name always gives the same signal. */
export const draft = <Value>(name: string, initial: Value): Signal<Value> =>
  stored(() => sessionStorage, ofSeat(name), initial);

/** How far this seat has read in this browser, which outlives the tab. */
export const bookmark = <Value>(name: string, initial: Value): Signal<Value> =>
  stored(() => localStorage, ofSeat(name), initial);

/** A choice that this browser remembers for all campaigns. Safari forgets it after a week away. */
export const preference = <Value>(name: string, initial: Value): Signal<Value> =>
  stored(() => localStorage, `asterism/${name}`, initial);

/** Erases this tab's drafts in this campaign, and this seat's bookmarks. */
export function forgetDrafts(): void {
  try {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(`asterism/${campaignId}/`)) sessionStorage.removeItem(key);
    }
    for (const key of Object.keys(localStorage)) if (key.startsWith(ofSeat(""))) localStorage.removeItem(key);
  } catch {}
}
