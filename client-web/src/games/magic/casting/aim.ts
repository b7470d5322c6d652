// A target is words. Those that name foes or characters also aim at them, so that the spell can be resolved.
import { view } from "@/store/view";

interface Named {
  id: string;
  name: string;
}

export const foesInSight = (): Named[] => [
  ...view.characters.filter(({ hidden, enemy }) => !hidden && enemy),
  ...view.foes.filter(({ id, hidden }) => !hidden && !view.wounded_foes.down.includes(id)),
];

export const partyInSight = (): Named[] => view.characters.filter(({ hidden, enemy }) => !hidden && !enemy);

const sameName = (one: string, other: string) => one.trim().toLowerCase() === other.trim().toLowerCase();

export const fighterNamed = (name: string, among: Named[]): Named | undefined =>
  among.find((fighter) => sameName(fighter.name, name));

/** The names in "Goblin 1, Goblin 2", unless the whole of it is one name. */
export const namesIn = (target: string): string[] =>
  fighterNamed(target, [...view.foes, ...view.characters])
    ? [target.trim()]
    : target.split(",").flatMap((name) => name.trim() || []);

/** The fields of a command that aims at these words. */
export function aimAt(target: string): { target: string; targets?: string[] } {
  const inSight = [...view.foes, ...view.characters].filter(({ hidden }) => !hidden);
  const targets = namesIn(target).flatMap((name) => fighterNamed(name, inSight)?.id ?? []);
  return { target, targets: targets.length > 0 ? targets : undefined };
}

/** A tap on a foe adds it to the foes who are named, or takes it from them. Any other starts afresh. */
export function afterTapOn(name: string, target: string): string {
  const named = namesIn(target);
  const areFoes = [name, ...named].every(
    (each) => fighterNamed(each, [...view.foes, ...foesInSight()]) && !each.includes(","),
  );
  if (!areFoes) return name;
  return (named.includes(name) ? named.filter((other) => other !== name) : [...named, name]).join(", ");
}
