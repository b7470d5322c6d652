import type { Ability, DamageType, Defences, FoeAttack } from "@/protocol";
import { attributeName } from "@/store/game";
import { counted, listed, signed } from "@/ui/words";

export const ABILITIES: Ability[] = ["str", "dex", "con", "int", "wis", "cha"];

export const DAMAGE_TYPES: DamageType[] = [
  "acid",
  "bludgeoning",
  "cold",
  "fire",
  "force",
  "lightning",
  "necrotic",
  "piercing",
  "poison",
  "psychic",
  "radiant",
  "slashing",
  "thunder",
];

export const DAMAGE_OPTIONS = [
  { value: "" as const, label: "any" },
  ...DAMAGE_TYPES.map((type) => ({ value: type, label: type })),
];

export const MINUTE = 10;
export const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** In the largest unit of which there are two, or exactly one; rounded up. */
export function timeInWords(rounds: number): string {
  const units = [
    [DAY, "day"],
    [HOUR, "hour"],
    [MINUTE, "minute"],
  ] as const;
  const [size, unit] = units.find(([size]) => rounds >= 2 * size || rounds === size) ?? [1, "round"];
  return counted(Math.ceil(rounds / size), unit);
}

/** "+4, 1d6+2 slashing". */
export function attackInWords({ bonus = 0, save, damage }: FoeAttack): string {
  const amounts = damage.map(({ dice, damage_type = "" }) => `${dice} ${damage_type}`.trim()).join(" and ");
  const terms = save ? `${attributeName(save.ability)} save, DC ${save.dc}` : signed(bonus);
  return amounts ? `${terms}, ${amounts}` : terms;
}

export function defencesInWords({ vulnerable, resistant, immune, note }: Defences): string {
  const clause = (opening: string, types: string[]) =>
    types.length > 0 ? `${opening} ${listed(types)}.` : "";
  return [
    clause("Vulnerable to", vulnerable),
    clause("Resists", resistant),
    clause("Immune to", immune),
    note,
  ]
    .filter(Boolean)
    .join(" ");
}
