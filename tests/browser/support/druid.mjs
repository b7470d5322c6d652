import { layThornWhip } from "../../server/support/campaign.mjs";
import { hand } from "./controls.mjs";
import { expect } from "./table.mjs";

export const CARDS = ["three-of-cups", "strength", "five-of-wands", "tower", "two-of-swords"];
export const THORN_WHIP = ["Five of Wands", "Strength", "Three of Cups"];

/** A DM, and one player who holds Thorn Whip. */
export async function druidsTable(table, settings, device) {
  const dm = await table.open(settings);
  const maggie = await table.player("Maggie", { class: "druid" }, device);
  await table.deal(maggie, CARDS);
  await expect(hand(maggie).getByRole("button")).toHaveCount(CARDS.length);
  return { dm, maggie };
}

/** The DM lays Thorn Whip for a player, past the browser. */
export const layFor = ({ dm }, { character }) => layThornWhip(dm, { character, client: dm });

/** Its entry in a journal. A first page of lore may name other cards that cast the same spell. */
export const thornWhipEntry = (page) =>
  page.getByRole("article", { name: "Thorn Whip" }).filter({ hasText: /Hermit.*Strength5wands/ });
