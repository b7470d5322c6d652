import { siteRoot } from "./address";

/** It names both halves of the client, each by its hash. */
const scriptOf = (page: Document) => page.querySelector("script[type=module]");

/** The half that an invite does not need. */
export const appAddress = (): string =>
  new URL(scriptOf(document)?.getAttribute("data-app") ?? "", siteRoot).href;

/** Reloads if the server now has another client than this one. Drafts and unanswered commands survive it. */
export async function reloadIfUpgraded(): Promise<void> {
  const response = await fetch(siteRoot, { cache: "no-store" }).catch(() => null);
  if (!response?.ok) return;
  const latest = scriptOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  if (latest && latest.outerHTML !== scriptOf(document)?.outerHTML) location.reload();
}
