// A cast in one line: "osw: 3c as her str 5w from mag at the ogre". Only the cards are needed, and the server judges them.
import { type CardId, CORNERS, cornerOf, isMajor, theCard } from "@/cards/deck";
import { readCards, STANDARD_CARDS } from "@/cards/naming/typed";
import type { Laying } from "@/games/magic/casting/laying";
import { searchForm } from "@/ui/search";

interface Caster {
  name: string;
  innate: readonly CardId[];
}

export interface TypedCast<Who> {
  caster: Who;
  laid: Laying;
  lender?: Who;
  target?: string;
  fault?: string;
}

interface Played {
  card: CardId;
  arcana?: CardId;
}

/** "as" is the Ace of Swords, unless it lies between a card and what that could stand in for. */
function withStandIns(cards: { id: CardId; typed: string }[], innate: readonly CardId[]): Played[] {
  const played: Played[] = [];
  for (let at = 0; ; at++) {
    const [card, word, arcana] = cards.slice(at);
    if (!card) return played;
    const standsIn =
      word?.typed === "as" &&
      arcana &&
      isMajor(arcana.id) &&
      (innate.includes(arcana.id) || cards.length > CORNERS.length);
    played.push({ card: card.id, arcana: standsIn ? arcana.id : undefined });
    if (standsIn) at += 2;
  }
}

/** Cards that each have a corner of their own may come in any order. Otherwise it is left, right, top. */
function arranged(played: Played[], innate: readonly CardId[]): Pick<TypedCast<never>, "laid" | "fault"> {
  const own = played.map(({ card, arcana }) => cornerOf(arcana ?? card));
  const corners = new Set(own).size === own.length ? own : CORNERS;
  const laid: Laying = {};
  for (const [at, { card, arcana }] of played.entries()) {
    const corner = corners[at];
    if (!corner) return { laid, fault: "A spell is three cards, and that is more." };
    laid[corner] = card;
    if (corner === "cathexis") {
      if (arcana) return { laid, fault: "The cathexis is always a real minor." };
      continue;
    }
    const meant = arcana
      ? [arcana]
      : innate.filter((each) => cornerOf(each) === corner && corner !== own[at]);
    if (meant.length > 1)
      return { laid, fault: `Say what ${theCard(card)} stands in for, as in “3c as ${meant[0]}”.` };
    if (meant[0] && meant[0] !== card) laid[`${corner}_as`] = meant[0];
  }
  return { laid };
}

/** Those whose name this is, or else begins. */
function calledBy<Who extends { name: string }>(typed: string, among: Who[]): Who[] {
  const start = searchForm(typed.trim());
  const exact = among.filter(({ name }) => searchForm(name) === start);
  return exact.length > 0 ? exact : among.filter(({ name }) => searchForm(name).startsWith(start));
}

export function readCast<Who extends Caster>(line: string, usual: Who, casters: Who[]): TypedCast<Who> {
  const [, head = "", aim] = line.match(/^(.*?)(?:\sat(?:\s(.*))?)?$/is) ?? [];
  const [, name, cards = "", from] = head.match(/^(?:(.*):)?(.*?)(?:\sfrom(?:\s(.*))?)?$/is) ?? [];
  for (const typed of [name, from]) {
    const count = typed?.trim() ? calledBy(typed, casters).length : 1;
    if (count !== 1)
      return {
        caster: usual,
        laid: {},
        fault: `${count > 1 ? "More than one" : "No"} caster is called “${typed?.trim()}”.`,
      };
  }
  const [caster = usual, lender] = [name, from].map((typed) =>
    typed?.trim() ? calledBy(typed, casters)[0] : undefined,
  );
  const read = readCards(cards, STANDARD_CARDS);
  const { laid, fault } = arranged(withStandIns(read.cards, caster.innate), caster.innate);
  return { caster, laid, lender, target: aim?.trim() || undefined, fault: read.fault ?? fault };
}
