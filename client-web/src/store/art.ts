import { type CardId, cardArt } from "@/cards/deck";
import { campaignUrl } from "@/net/address";
import { http } from "@/net/http";

type ArtList = { cards: { card: CardId; version: string }[] };

/** Learns which cards have the group's own art. If that fails, the faces stay as they are. */
export async function loadArt(): Promise<void> {
  const list = await http<ArtList>("GET", campaignUrl("api/art")).catch(() => null);
  if (!list) return;
  cardArt.value = Object.fromEntries(
    list.cards.map(({ card, version }) => [card, campaignUrl(`api/art/${card}?v=${version}`)]),
  );
}
