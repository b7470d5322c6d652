import type { Character } from "@/protocol";
import type { CharacterTab, Feature, Page, Placed, Wait } from "./feature";

/** Filled by main.tsx, so that features can import the shell without a cycle. */
export const features: Feature[] = [];

const USUAL_ORDER = 50;

export const inOrder = <Item extends Pick<Placed, "order">>(items: Item[]): Item[] =>
  items.sort((a, b) => (a.order ?? USUAL_ORDER) - (b.order ?? USUAL_ORDER));

export const applying = <Item extends Placed>(items: Item[]): Item[] =>
  inOrder(items.filter((item) => item.when?.() ?? true));

export const pages = (): Page[] => applying(features.flatMap((feature) => feature.pages ?? []));

export const tabsOf = (character: Character): CharacterTab[] =>
  inOrder(
    features
      .flatMap((feature) => feature.characterTabs ?? [])
      .filter(({ when }) => when?.(character) ?? true),
  );

export const titleOf = ({ title }: Page): string => (typeof title === "string" ? title : title());

export const waits = (): Wait[] => inOrder(features.flatMap((feature) => feature.waits?.() ?? []));

/** Whether a prompt or the stage waits for this seat. */
export const promptsMe = (): boolean => waits().length > 0;

/** Whether something on the stage is not over yet. */
export const isInPlay = (): boolean => features.some((feature) => feature.inPlay?.());

/** Whether the table waits for this seat anywhere. */
export const waitsForMe = (): boolean => promptsMe() || pages().some((page) => page.waiting?.());
