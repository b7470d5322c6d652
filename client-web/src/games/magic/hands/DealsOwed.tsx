import { send } from "@/store/commands";
import { playsRealCards } from "@/store/game";
import { Button } from "@/ui/Button";
import { owedADeal } from "./owed";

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
