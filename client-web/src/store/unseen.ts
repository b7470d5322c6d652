// What this seat has been given and has not yet looked at. The server keeps it, so all its devices agree.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { asSeat } from "@/net/address";
import type { NewOnShelf, Shelf } from "@/protocol";
import { post } from "./outbox";
import { connection } from "./session";
import { view } from "./view";

export const pageInSight = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  pageInSight.value = !document.hidden;
});

const markOn = (shelf: Shelf | undefined): NewOnShelf | undefined =>
  view.bookmark.shelves.find((mark) => mark.shelf === shelf);

export const isNew = (shelf: Shelf | undefined): boolean => markOn(shelf) !== undefined;

/** For a component that shows what is on a shelf. */
export function useSeeing(shelf: Shelf | undefined): void {
  const mark = markOn(shelf);
  const seen = mark && pageInSight.value && connection.status.value === "online" && !asSeat;
  useLayoutEffect(() => {
    if (!seen) return;
    // Past `send`, since this is no tap. It is refused only if another device was quicker.
    post({ type: "seat.seen", shelves: [mark.shelf] }, (frame) => connection.send(frame)).catch(() => {});
  }, [seen && `${mark.shelf} ${mark.renewed}`]);
}
