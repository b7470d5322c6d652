import { send } from "@/store/commands";
import { playsRealCards, seatById } from "@/store/game";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";

/** A removed seat's casters wait too, but nobody waits with them until they are given to a player. */
export const owedADeal = () =>
  isDm() ? view.characters.filter((each) => each.awaits_deal && seatById(each.seat)?.role === "player") : [];

/** The DM's one tap for each new caster. */
export function DealsOwed() {
  return (
    <ul
      class="panel stack plain-list"
      aria-label={playsRealCards() ? "Waiting for lore" : "Waiting for a hand"}
    >
      {owedADeal().map((character) => (
        <li key={character.id} class="row">
          <p class="grow">
            <b>
              <bdi>{character.name}</bdi>
            </b>
            , a level {character.level} {character.class ?? "caster"}, waits for{" "}
            {playsRealCards() ? "a page of lore" : "a hand"}.
          </p>
          <Button kind="gold" onClick={() => send({ type: "hand.deal", character: character.id })}>
            Deal {character.name} in
          </Button>
        </li>
      ))}
    </ul>
  );
}
