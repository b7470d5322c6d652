import { forgetDrafts } from "@/browser/drafts";
import { campaignId, campaignUrl, seatId, siteRoot } from "@/net/address";
import { http } from "@/net/http";

/** Joins the tabs of this browser that sit in this seat. */
const tabs = new BroadcastChannel(`asterism/${campaignId}/${seatId}/signed-out`);

function leave(): void {
  // Last of all, since a frame that arrives meanwhile may write a draft again.
  addEventListener("pagehide", forgetDrafts);
  // The browser may keep this page whole, for its Back button.
  addEventListener("pageshow", () => location.reload());
  location.replace(siteRoot);
}

export function followSignOut(): void {
  tabs.onmessage = leave;
}

/** Forgets the seat, and its drafts, in every tab of this browser. */
export async function signOutOfBrowser(): Promise<void> {
  await http("POST", campaignUrl("api/logout"));
  tabs.postMessage(null);
  leave();
}
