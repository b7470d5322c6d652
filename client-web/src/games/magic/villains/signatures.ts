// Casting for an NPC, and how much of it the players see.
import { aimAt, fighterNamed } from "@/games/magic/casting/aim";
import type { Showing } from "@/protocol";
import { send } from "@/store/commands";
import { view } from "@/store/view";

export const SHOWINGS = [
  { value: "named", label: "Cards and spell", hint: "It goes into everyone's journal." },
  { value: "withheld", label: "Cards only", hint: "The cards go into their journals, to be guessed at." },
  { value: "secret", label: "Nothing", hint: "Only your chronicle records it." },
] as const;

export const showingInWords = (showing: Showing): string =>
  SHOWINGS.find(({ value }) => value === showing)?.label.toLowerCase() ?? "";

export const npcsAndFoes = () => [
  ...view.foes,
  ...view.characters.filter(({ seat }) => view.seats.some(({ id, role }) => id === seat && role === "dm")),
];

export interface NpcCasting {
  caster: string;
  spell: string;
  showing: Showing;
  target?: string;
  fighter?: string;
  dc?: number;
  level?: number;
}

export function castAsNpc({ showing, target = "", fighter, ...rest }: NpcCasting) {
  return send({
    type: "npc.cast",
    ...rest,
    ...(target.trim() && aimAt(target.trim())),
    fighter: fighter ?? fighterNamed(rest.caster, [...view.foes, ...view.characters])?.id,
    withheld: showing === "withheld",
    secret: showing === "secret",
  });
}
