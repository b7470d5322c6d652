// A player for the pace benchmark. It knows only what its own seat is sent, and what its queries answer.
import { readFileSync } from "node:fs";

const { cards } = JSON.parse(readFileSync(new URL("../../../protocol/constants.json", import.meta.url)));

function cornerOf(card) {
  const place = cards.deck.indexOf(card);
  if (place >= cards.major_count) return "cathexis";
  return place < cards.focus_count ? "focus" : "fulcrum";
}

const isFulcrum = (card) => cornerOf(card) === "fulcrum";
const isMinor = (card) => cornerOf(card) === "cathexis";
const suitOf = (minor) => minor.split("-of-")[1];

/** What a caster may want of a turn, and the purposes that would do. Each is as likely as the others. */
const WANTS = [["harm"], ["hinder", "beguile"], ["mend"], ["ward", "empower"]];
const TARGET = "the ogre";

export class Caster {
  #purposes = new Map();

  /** An `eager` caster spends cards whenever it can, even where a cantrip would do. */
  constructor(seat, { pick, eager }) {
    Object.assign(this, { seat, pick, eager, id: seat.character });
  }

  get #view() {
    return this.seat.client.view;
  }

  get #hand() {
    return this.#view.hands[this.id];
  }

  #do(type, fields) {
    return this.seat.client.do(type, { character: this.id, ...fields });
  }

  async refill() {
    const { rest, characters } = await this.seat.client.catchUp();
    const hit_dice = rest.kind === "short" ? 1 : 0;
    if (characters.find(({ id }) => id === this.id).hit_dice < hit_dice) return;
    await this.#do("rest.refill", { hit_dice, discard: this.#hand.filter((card) => !isFulcrum(card)) });
  }

  /** Lends a fulcrum only if it has one to spare. */
  async answer() {
    const [loan] = (await this.seat.client.catchUp()).loans;
    const fulcra = this.#hand.filter(isFulcrum);
    if (!loan.lent && fulcra.length > 1)
      await this.#do("loan.lend", { loan: loan.id, card: this.pick(fulcra) });
  }

  /** Says whether it could lay an asterism, whether it had any spell, whether it spent cards, and whether it got what it wanted. */
  async takeTurn(friends) {
    await this.seat.client.catchUp();
    const want = this.pick(WANTS);
    const cantrips = this.#view.cantrips[this.id] ?? [];
    const cantrip = !this.eager && cantrips.find(({ purpose }) => want.includes(purpose));
    const isStuck = this.id in this.#view.obstacles;
    const lent = isStuck && !cantrip ? await this.#borrow(friends) : undefined;
    const couldLay = !isStuck || lent !== undefined;
    const turn = { couldLay, hadSpell: couldLay || cantrips.length > 0 };

    const choice = couldLay && (await this.#choose(want, lent?.card));
    if (choice && (choice.suits || !cantrip)) {
      const spell = await this.#cast(choice.laying, lent?.by);
      return { ...turn, laid: true, wanted: want.includes(spell.purpose) };
    }
    const discard = this.#view.gathering[this.id]?.discard;
    if (cantrip) await this.#do("cast.cantrip", { spell: cantrip.name, target: TARGET });
    else if (discard) await this.#do("hand.gather", { discard });
    return { ...turn, laid: false, wanted: Boolean(cantrip) };
  }

  async #borrow(friends) {
    const lacksOnlyThat = this.#hand.length >= 2 && !this.#hand.some(isFulcrum) && this.#hand.some(isMinor);
    if (this.#view.settings.lending === "off" || !lacksOnlyThat) return undefined;
    await this.#do("loan.ask", { corner: "fulcrum", target: TARGET });
    for (const friend of friends) await friend.answer();
    const [loan] = (await this.seat.client.catchUp()).loans;
    if (!loan.lent) await this.#do("loan.withdraw", { loan: loan.id });
    return loan.lent;
  }

  /** What its hints say would suit; else a family that they say nothing of; else anything. */
  async #choose(want, borrowed) {
    const { hints, leads } = await this.seat.query("hints", { character: this.id, with: borrowed });
    const beliefs = [];
    for (const { laying, spell, purpose } of [...hints.filter((hint) => hint.laying), ...leads])
      beliefs.push({ laying, purpose: spell ? await this.#purposeOf(spell) : purpose });
    const suiting = beliefs.find(({ purpose }) => want.includes(purpose));
    if (suiting) return { laying: suiting.laying, suits: true };

    const isAkin = (one, other) =>
      one.fulcrum === other.fulcrum && suitOf(one.cathexis) === suitOf(other.cathexis);
    const all = this.#layings(borrowed);
    const untried = all.filter(
      (laying) => !beliefs.some((belief) => belief.purpose && isAkin(belief.laying, laying)),
    );
    return { laying: this.pick(untried.length > 0 ? untried : all), suits: false };
  }

  /** Each with its innate arcana as the focus, and the card that it will miss least standing in. */
  #layings(borrowed) {
    const [innate] = this.#view.characters.find(({ id }) => id === this.id).innate;
    const dearness = (card) => (card === innate ? 0 : { focus: 1, cathexis: 2, fulcrum: 3 }[cornerOf(card)]);
    const spares = [...this.#hand].sort((one, other) => dearness(one) - dearness(other));
    return (borrowed ? [borrowed] : this.#hand.filter(isFulcrum)).flatMap((fulcrum) =>
      this.#hand.filter(isMinor).map((cathexis) => {
        const focus = spares.find((card) => card !== fulcrum && card !== cathexis);
        return { focus, fulcrum, cathexis, focus_as: focus === innate ? undefined : innate };
      }),
    );
  }

  /** A spell that is only named in lore means nothing to it until the journal has seen it. */
  async #purposeOf(name) {
    if (!this.#purposes.has(name)) {
      const { entries } = await this.seat.query("journal", { character: this.id, search: name });
      const seen = entries.flatMap(({ sightings }) => sightings).find(({ spell }) => spell?.name === name);
      if (seen) this.#purposes.set(name, seen.spell.purpose);
    }
    return this.#purposes.get(name);
  }

  async #cast(laying, lender) {
    const { view } = await this.#do("cast.begin", { ...laying, lender, target: TARGET });
    const { id, spell } = view.casts.find(({ character }) => character === this.id);
    this.#purposes.set(spell.name, spell.purpose);
    await this.seat.client.do("cast.complete", { cast: id });
    return spell;
  }
}
