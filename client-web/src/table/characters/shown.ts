import type { Character } from "@/protocol";
import type { CharacterTab } from "@/shell/feature";
import { tabsOf } from "@/shell/registry";
import { route } from "@/shell/route";
import { castOf, myCharacters, visibleCharacters } from "@/store/game";
import { isDm } from "@/store/view";

export const playable = (): Character[] => (isDm() ? visibleCharacters() : myCharacters());

/** The address is `#/character/<id>/<tab>`, and either may be left out. */
export function shownCharacter(): Character | undefined {
  const all = playable();
  return all.find(({ id }) => id === route.value[1]) ?? all.find(castOf) ?? all[0];
}

export function shownTab(character: Character): CharacterTab | undefined {
  const tabs = tabsOf(character);
  return tabs.find(({ id }) => id === route.value[2]) ?? tabs[0];
}
