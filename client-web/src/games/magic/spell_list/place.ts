// Where the console is: `#/spells/<tab>`, or `#/spells/<focus>[/<fulcrum>/<suit or minor>]` in the grid.
import { type CardId, FOCUSES, FULCRUMS, MINORS, SUITS, shortName, suitOf } from "@/cards/deck";
import type { Asterism, Family } from "@/protocol";
import { goTo, pageHref, route } from "@/shell/route";
import { capitalised } from "@/ui/words";

export const TABS = ["families", "catalogue", "hands", "generator"] as const;
export type Tab = (typeof TABS)[number];

export interface Place {
  tab: Tab;
  focus: CardId;
  family?: Family;
  cathexis?: CardId;
}

export function currentPlace(): Place {
  const [, first, second, third] = route.value;
  const tab = TABS.find((name) => name === first) ?? "families";
  const focus = FOCUSES.find((card) => card === first) ?? FOCUSES[0];
  const fulcrum = FULCRUMS.find((card) => card === second);
  const cathexis = MINORS.find((card) => card === third);
  const suit = cathexis ? suitOf(cathexis) : SUITS.find((name) => name === third);
  return { tab, focus, family: fulcrum && suit && { focus, fulcrum, suit }, cathexis };
}

export const go = (...parts: string[]): void => goTo("spells", ...parts);

export const familyHref = ({ focus, fulcrum, suit }: Family): string =>
  pageHref("spells", focus, fulcrum, suit);

export const asterismHref = ({ focus, fulcrum, cathexis }: Asterism): string =>
  pageHref("spells", focus, fulcrum, cathexis);

export const familyName = ({ focus, fulcrum, suit }: Family): string =>
  `${shortName(focus)}, ${shortName(fulcrum)}, ${capitalised(suit)}`;

export const asterismName = ({ focus, fulcrum, cathexis }: Asterism): string =>
  [focus, fulcrum, cathexis].map(shortName).join(", ");
