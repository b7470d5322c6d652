import { type CardId, cornerOf } from "@/cards/deck";
import { fetchCard } from "@/games/magic/hands/moving";
import type { Character } from "@/protocol";
import { request, send } from "@/store/commands";
import { castOf, handOf } from "@/store/game";
import { mySeat, view } from "@/store/view";

const scores = (...values: number[]) =>
  Object.fromEntries(view.attributes.map(({ id }, at) => [id, values[at] ?? 10]));

/** By way of her innate Hermit. Strength is her only fulcrum, so she has next to borrow one, and then to gather. */
const THORN_WHIP: CardId[] = ["three-of-cups", "strength", "five-of-wands"];
/** Aimed at a foe, it is worth choking back. */
const CURE_WOUNDS = { focus: "high-priestess", fulcrum: "star", cathexis: "two-of-cups" } as const;
const SECOND_SPELL: CardId[] = [CURE_WOUNDS.focus, CURE_WOUNDS.cathexis];
const LENT = CURE_WOUNDS.fulcrum;
const MAGGIES_HAND: CardId[] = [
  ...THORN_WHIP,
  ...SECOND_SPELL,
  "lovers",
  "ten-of-swords",
  "eight-of-pentacles",
  "queen-of-cups",
];

const MAGGIE = "Maggie";
const OSWIN = "Brother Oswin";

const named = (name: string) => view.characters.find((character) => character.name === name);

async function create(name: string, calling: string, seat: string, abilities: Record<string, number>) {
  if (!named(name))
    await request({ type: "character.create", name, class: calling, level: 3, abilities, seat });
}

const putBack = ({ id }: Character, card: CardId) =>
  send({ type: "card.move", card, from: `hand:${id}`, to: "pile:table" });

/** Gives a caster whichever of these cards they lack, in place of others where the hand is full. */
async function give(name: string, cards: CardId[]): Promise<void> {
  const caster = named(name);
  if (!caster || castOf(caster)) return;
  for (const card of cards.filter((each) => !handOf(caster).includes(each))) {
    const spare = handOf(caster).find((each) => !cards.includes(each));
    if (spare && handOf(caster).length >= caster.hand_max) await putBack(caster, spare);
    await fetchCard(card, "table", `hand:${caster.id}`);
  }
}

async function takeMaggiesFulcra(): Promise<void> {
  const maggie = named(MAGGIE);
  if (!maggie) return;
  for (const card of handOf(maggie).filter((each) => cornerOf(each) === "fulcrum"))
    await putBack(maggie, card);
}

async function turnOn(rule: "lending" | "gathering"): Promise<void> {
  if (view.settings[rule] === "off") await send({ type: "settings.update", settings: { [rule]: "on" } });
}

/** Puts away the fight, and what is left on the screen of earlier spells. */
async function calm(): Promise<void> {
  if (view.fight) await send({ type: "fight.end" });
  for (const { cast } of [...view.ready_spells, ...view.resolutions])
    await send({ type: "spell.dismiss", cast });
}

async function addTheOgre(): Promise<void> {
  if (view.foes.length === 0) await send({ type: "foe.add", monster: "Ogre" });
}

export const bringTheOgre = (): Promise<void> => calm().then(addTheOgre);

export async function dismissTheOgre(): Promise<void> {
  await calm();
  if (view.foes.length > 0) await send({ type: "foe.remove", foes: view.foes.map(({ id }) => id) });
}

export async function readyToCast(): Promise<void> {
  await give(MAGGIE, MAGGIES_HAND);
  await bringTheOgre();
}

export async function readyToBorrow(): Promise<void> {
  await takeMaggiesFulcra();
  await give(MAGGIE, SECOND_SPELL);
  await give(OSWIN, [LENT]);
  await addTheOgre();
  await turnOn("lending");
}

export async function lendAsOswin(): Promise<void> {
  const [loan] = view.loans;
  const oswin = named(OSWIN);
  if (loan && !loan.lent && oswin)
    await send({ type: "loan.lend", character: oswin.id, loan: loan.id, card: LENT });
  await calm();
}

export async function readyToGather(): Promise<void> {
  await takeMaggiesFulcra();
  await turnOn("gathering");
  // Gathering is the next step only on her own turn.
  for (const _ of view.turn_order)
    if (view.fight && view.fight.turn !== named(MAGGIE)?.id) await send({ type: "fight.advance" });
}

/** Seats the ready party. Cut short by a reload, it carries on where it stopped. */
export async function readyTheParty(playerSeat: string): Promise<void> {
  if (view.characters.length > 1) return;
  await request({ type: "list.edit", asterisms: [CURE_WOUNDS], spell: "Cure Wounds" });
  await create(MAGGIE, "druid", playerSeat, scores(10, 13, 14, 11, 16, 9));
  await readyToCast();
  await create(OSWIN, "cleric", mySeat(), scores(14, 9, 13, 10, 15, 12));
}
