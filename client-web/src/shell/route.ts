import { signal } from "@preact/signals";
import type { Page } from "./feature";
import { pages } from "./registry";

const read = (): string[] => (location.hash.startsWith("#/") ? location.hash.slice(2).split("/") : []);

/** The parts of the address after `#/`: the page's id, then whatever that page makes of the rest. */
export const route = signal(read());

addEventListener("hashchange", () => {
  // A link with a key or an invite was opened over this page: start again with it.
  if (location.hash.includes("=")) location.reload();
  else route.value = read();
});

export function shownPage(): Page | undefined {
  const all = pages();
  return all.find(({ id }) => id === route.value[0]) ?? all[0];
}

/** The address of a page, for a link. A bare "#…" would lead to <base>, which is the home page. */
export const pageHref = (...parts: string[]): string =>
  `${location.pathname}${location.search}#/${parts.join("/")}`;

export function goTo(...parts: string[]): void {
  location.assign(pageHref(...parts));
}
