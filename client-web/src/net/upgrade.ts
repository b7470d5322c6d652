import { siteRoot } from "./address";

/** The part of the client that an invite does not need. */
export const appAddress = (): string =>
  new URL(document.querySelector("script[data-app]")?.getAttribute("data-app") ?? "", siteRoot).href;

/** They name each part by its hash. */
const scriptsOf = (page: Document): string =>
  [...page.querySelectorAll('script[src^="assets/"]')].map(({ outerHTML }) => outerHTML).join("");

/** Reloads if the server now has another client than this one. Drafts and unanswered commands survive it. */
export async function reloadIfUpgraded(): Promise<void> {
  const response = await fetch(siteRoot, { cache: "no-store" }).catch(() => null);
  if (!response?.ok) return;
  const latest = scriptsOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  if (latest && latest !== scriptsOf(document)) location.reload();
}
