import { cardArt } from "@/cards/deck";
import { campaignUrl } from "@/net/address";
import { http } from "@/net/http";
import type { ArtList } from "@/protocol";

/** Learns which cards have the group's own art. If that fails, the faces stay as they are. */
export async function loadArt(): Promise<void> {
  const list = await http<ArtList>("GET", campaignUrl("api/art")).catch(() => null);
  if (!list) return;
  cardArt.value = Object.fromEntries(
    list.cards.map(({ card, version }) => [card, campaignUrl(`api/art/${card}?v=${version}`)]),
  );
}
