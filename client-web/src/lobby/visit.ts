// The page runs this small script as soon as it comes, so the server answers while the rest is on its way.
import { campaignId, seatAddress, seatId } from "@/net/address";
import { requireCookies } from "@/net/cookies";
import { http } from "@/net/http";
import { secretIn } from "@/net/secrets";
import type { Invitation, Session } from "@/protocol";
import { logIn, routeOf, sessionIn } from "./seating";

export interface Visit {
  campaign: string;
  session: Session | null;
  invited?: Invitation & { invite: string };
}

/** Null once the page is on its way to a seat. */
async function openLink(campaign: string): Promise<Visit | null> {
  requireCookies();
  const key = secretIn(location.hash, "key");
  if (key) {
    location.replace(await logIn(campaign, key));
    return null;
  }
  const invite = secretIn(location.hash, "invite");
  const asked = invite ? http<Invitation>("POST", routeOf(campaign, "invitation"), { invite }) : null;
  const [session, invitation] = await Promise.all([sessionIn(campaign), asked?.catch(() => null)]);
  if (invite && invitation) return { campaign, session, invited: { ...invitation, invite } };
  // Players come back by the invite in their chat history, long after it was replaced. Anyone else is told why it failed.
  if (!session) await asked;
  const [only, another] = session?.seats ?? [];
  if (!only || another) return { campaign, session };
  location.replace(seatAddress(campaign, only.seat) + (invite ? "" : location.hash));
  return null;
}

/** Null unless this is a campaign's address without a seat: an invite, a personal link, or a bookmark. */
export const visiting = campaignId && !seatId ? openLink(campaignId) : null;

// The join page reports a failure, once it is here.
visiting?.catch(() => {});
