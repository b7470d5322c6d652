import { createCampaign, logIn, sessionIn, takeSeat } from "@/lobby/seating";
import { seatAddress, siteRoot } from "@/net/address";
import { http } from "@/net/http";
import type { ServerInfo } from "@/protocol";

const CAMPAIGN = "Practice table";
const PLAYER = "Maggie";

const guideAt = (dmsAddress: string, playerSeat: string): string => `${dmsAddress}#/practice/${playerSeat}`;

/** The guide of the practice table that this browser already has, if any. */
async function earlierGuide(): Promise<string | undefined> {
  const { campaigns } = await http<ServerInfo>("GET", new URL("api/server", siteRoot));
  for (const campaign of campaigns) {
    // A campaign that cannot be read is no use for practice.
    const session = await sessionIn(campaign).catch(() => null);
    const dm = session?.seats.find(({ role }) => role === "dm");
    const player = session?.seats.find(({ role, name }) => role === "player" && name === PLAYER);
    if (session?.name === CAMPAIGN && dm && player)
      return guideAt(seatAddress(campaign, dm.seat), player.seat);
  }
  return undefined;
}

/** A real campaign in which this browser holds both the DM's seat and a player's. */
async function newGuide(): Promise<string> {
  const made = await createCampaign(CAMPAIGN, { magic: "hands", fulcrum_guarantee: "on" });
  const player = await takeSeat(made.campaign, made.invite, PLAYER);
  await logIn(made.campaign, player.key);
  return guideAt(await logIn(made.campaign, made.key), player.seat);
}

export async function openPracticeTable(): Promise<void> {
  location.assign((await earlierGuide()) ?? (await newGuide()));
}
