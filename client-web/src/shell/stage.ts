import type { GameEvent } from "@/protocol";
import { since } from "@/store/news";
import { features } from "./registry";

export const beginsPlay = ({ type }: GameEvent): boolean =>
  features.some((feature) => feature.beginsPlay?.includes(type));

export const isSecret = (event: GameEvent): boolean => "secret" in event && event.secret === true;

/** Whether something else has been played since. Secret play moves nothing public, on a screen that may be shared. */
export const hasMovedOn = (from: GameEvent): boolean =>
  since(from).some((event) => beginsPlay(event) && (isSecret(from) || !isSecret(event)));
