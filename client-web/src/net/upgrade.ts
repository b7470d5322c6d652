import { siteRoot } from "./address";

const scriptOf = (page: Document) => page.querySelector("script[type=module]")?.getAttribute("src");

/** Reloads if the server now has another client than this one. Drafts and unanswered commands survive it. */
export async function reloadIfUpgraded(): Promise<void> {
  const response = await fetch(siteRoot, { cache: "no-store" }).catch(() => null);
  if (!response?.ok) return;
  const latest = scriptOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  if (latest && latest !== scriptOf(document)) location.reload();
}
