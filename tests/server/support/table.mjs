// A table with a seat of each role, at which scenes are played.
import { Campaign } from "./campaign.mjs";

export const found = (answer, type) => answer.events.find((event) => event.type === type);
export const family = { focus: "hermit", fulcrum: "strength", suit: "wands" };

export async function setTable(server) {
  const settings = { magic: "both", checks: "table", suit_match: "redraw" };
  const campaign = await Campaign.create(server, settings);
  const [ada, bo, tv] = [
    await campaign.addCaster("Ada"),
    await campaign.addCaster("Bo"),
    await campaign.watch("TV"),
  ];
  for (const seat of [campaign.dm, tv]) seat.client = await seat.connect();
  return { campaign, dm: campaign.dm, ada, bo, tv };
}

/** Has each step taken by the least seat that may. */
export function plainly({ dm, ada, bo, tv }) {
  const takers = { dm, owner: ada, partner: bo, player: ada, anyone: tv };
  return (who, type, fields) => takers[who].client.do(type, fields);
}
