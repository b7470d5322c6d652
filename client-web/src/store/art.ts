import { cardArt } from "@/cards/deck";
import { campaignUrl } from "@/net/address";
import { http } from "@/net/http";
import type { ArtList } from "@/protocol";

/** Takes note of which cards have the group's own art. */
export function showArt({ cards }: ArtList): void {
  cardArt.value = Object.fromEntries(
    cards.map(({ card, version }) => [card, campaignUrl(`api/art/${card}?v=${version}`)]),
  );
}

/** A welcome is followed by the list only if there is art, so a page that has some asks whether it is gone. */
export function checkArt(): void {
  if (Object.keys(cardArt.peek()).length > 0)
    http<ArtList>("GET", campaignUrl("api/art")).then(showArt, () => {});
}
