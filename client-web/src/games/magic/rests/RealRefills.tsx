import type { Character } from "@/protocol";
import { send } from "@/store/commands";
import { holdsHand, isMine } from "@/store/game";
import { isDm, online, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { counted } from "@/ui/words";
import { costsDice, hitDice, noRefill } from "./Refill";

/** The DM counts only for those who have no phone at the table. */
const refillsHere = (character: Character): boolean =>
  isMine(character) || (isDm() && !online.value.includes(character.seat));

/** With real cards a refill happens on the table. The app says how far, and counts its price. */
export function RealRefills({ characters }: { characters: Character[] }) {
  const short = view.rest ? view.rest.kind === "short" : characters.some(costsDice);
  const refill = ({ id }: Character) =>
    send({ type: "rest.refill", character: id, discard: [], hit_dice: short ? 1 : 0 });
  return (
    <>
      <p class="centred muted">
        {short
          ? "For each hit die spent, a caster may"
          : `${view.rest ? "Shuffle the burned and discarded cards back in. " : ""}Once, a caster may`}{" "}
        discard any cards and draw up to a full hand.
      </p>
      <ul class="stack tight plain-list" aria-label="Refills">
        {characters
          .filter((character) => short || holdsHand(character))
          .map((character) => (
            <li key={character.id} class="panel row rest-real">
              <p class="grow">
                <b>
                  <bdi>{character.name}</bdi>
                </b>{" "}
                {holdsHand(character) && `may hold ${counted(character.hand_max, "card")}`}{" "}
                {short && <span class="muted small">{hitDice(character.hit_dice)} left</span>}
              </p>
              {refillsHere(character) && (
                <Button off={noRefill(character)} onClick={() => refill(character)}>
                  {short ? "Spend a hit die" : noRefill(character) ? "Refilled" : "Refill"}
                </Button>
              )}
            </li>
          ))}
      </ul>
    </>
  );
}
