/** The server's root, which a proxy may have put under a path prefix. */
export const siteRoot = new URL(document.baseURI);

export const campaignRoot = (campaign: string, root: URL | string = siteRoot): URL =>
  new URL(`c/${campaign}/`, root);

/** The campaign that this page is for; null on the home page. */
export const campaignId =
  /^c\/([^/]+)\//.exec(location.pathname.slice(siteRoot.pathname.length))?.[1] ?? null;

/** The seat that this tab sits in. It is in the address, so that each tab of a browser can have its own. */
export const seatId = new URLSearchParams(location.search).get("seat");

/** In place of a seat: someone who knows only what everyone knows. */
export const THE_PUBLIC = "public";

/** The seat whose eyes this tab borrows, if any. It too is in the address, so the page starts with no secret in it. */
export const asSeat = new URLSearchParams(location.search).get("as");

/** This tab's address through another seat's eyes or, with null, its own. */
export function hrefAs(seat: string | null, page = ""): string {
  const url = new URL(location.href);
  if (seat) url.searchParams.set("as", seat);
  else url.searchParams.delete("as");
  url.hash = page && `/${page}`;
  return url.href;
}

export const seatAddress = (campaign: string, seat: string): string =>
  `${campaignRoot(campaign)}?seat=${encodeURIComponent(seat)}`;

/** A route of this campaign, asked as this seat: `campaignUrl("api/export")`. */
export function campaignUrl(path: string): string {
  const url = new URL(path, campaignRoot(campaignId ?? ""));
  if (seatId) url.searchParams.set("seat", seatId);
  return url.href;
}

/** The key in the host's link, after its `#`, which a browser never sends anywhere. */
export const linkedHostKey = (): string | null => new URLSearchParams(location.hash.slice(1)).get("host");
