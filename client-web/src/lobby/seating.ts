import { campaignRoot, seatAddress, siteRoot } from "@/net/address";
import { requireCookies } from "@/net/cookies";
import { http, Refusal } from "@/net/http";
import type { CampaignMade, LoggedIn, SeatMade, Session, Settings } from "@/protocol";

export const routeOf = (campaign: string, path: string): URL =>
  new URL(`api/${path}`, campaignRoot(campaign));

/** Trades a seat's key for its cookie, and gives the address at which that seat plays. */
export async function logIn(campaign: string, key: string): Promise<string> {
  const { seat } = await http<LoggedIn>("POST", routeOf(campaign, "login"), { key });
  return seatAddress(campaign, seat);
}

export async function createCampaign(name: string, settings: Partial<Settings>): Promise<CampaignMade> {
  requireCookies();
  return http("POST", new URL("api/campaigns", siteRoot), { name, settings });
}

export const takeSeat = (campaign: string, invite: string, name: string): Promise<SeatMade> =>
  http("POST", routeOf(campaign, "seats"), { invite, name });

/** The seats that this browser holds in a campaign; null if it holds none. */
export async function sessionIn(campaign: string): Promise<Session | null> {
  try {
    return await http<Session>("GET", routeOf(campaign, "session"));
  } catch (error) {
    if (error instanceof Refusal && ["unauthorized", "not_found"].includes(error.code)) return null;
    throw error;
  }
}
