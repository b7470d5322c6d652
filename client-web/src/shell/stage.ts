import type { GameEvent } from "@/protocol";
import { news, since } from "@/store/news";
import { features } from "./registry";

export const beginsPlay = ({ type }: GameEvent): boolean =>
  features.some((feature) => feature.beginsPlay?.includes(type));

export const isBackstage = (event: GameEvent): boolean =>
  features.some((feature) => feature.isBackstage?.(event));

export const isSecret = (event: GameEvent): boolean => "secret" in event && event.secret === true;

/** Whether something else has been played since. Secret play moves nothing public, on a screen that may be shared. */
export const hasMovedOn = (from: GameEvent): boolean =>
  since(from).some((event) => beginsPlay(event) && (isSecret(from) || !isSecret(event)));

/** The latest news of a cast: its going off, its dice, or a save against it. */
export const lastWordOn = (cast: string): GameEvent | undefined =>
  news.value.find((event) => "cast" in event && event.cast === cast);

/** Whether nothing else has been played since that. */
export function isFresh(cast: string): boolean {
  const word = lastWordOn(cast);
  return word !== undefined && !hasMovedOn(word);
}

/** Whether a character has had something new to do since, which an old result must not lie above. */
export const hasMovedOnFor = (character: string, from: GameEvent): boolean =>
  since(from).some((event) => {
    if (event.type === "turn.began") return event.fighter === character;
    if (event.type === "cast.began" || event.type === "cantrip.cast") return event.character === character;
    return ["fight.began", "fight.ended", "rest.began"].includes(event.type);
  });
