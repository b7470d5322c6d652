import king from "icon:chess-king";
import knight from "icon:chess-knight";
import queen from "icon:chess-queen";
import page from "icon:feather";
import fool from "icon:tarot-00-the-fool";
import magician from "icon:tarot-01-the-magician";
import highPriestess from "icon:tarot-02-the-high-priestess";
import empress from "icon:tarot-03-the-empress";
import emperor from "icon:tarot-04-the-emperor";
import hierophant from "icon:tarot-05-the-hierophant";
import lovers from "icon:tarot-06-the-lovers";
import chariot from "icon:tarot-07-the-chariot";
import strength from "icon:tarot-08-strength";
import hermit from "icon:tarot-09-the-hermit";
import wheelOfFortune from "icon:tarot-10-wheel-of-fortune";
import justice from "icon:tarot-11-justice";
import hangedMan from "icon:tarot-12-the-hanged-man";
import death from "icon:tarot-13-death";
import temperance from "icon:tarot-14-temperance";
import devil from "icon:tarot-15-the-devil";
import tower from "icon:tarot-16-the-tower";
import star from "icon:tarot-17-the-star";
import moon from "icon:tarot-18-the-moon";
import sun from "icon:tarot-19-the-sun";
import judgement from "icon:tarot-20-judgement";
import world from "icon:tarot-21-the-world";
import type { Major, Rank } from "./deck";

/** Outlines in a box of 512 by 512. */
export const MAJOR_FIGURES: Record<Major, string> = {
  fool,
  magician,
  "high-priestess": highPriestess,
  empress,
  emperor,
  hierophant,
  lovers,
  chariot,
  strength,
  hermit,
  "wheel-of-fortune": wheelOfFortune,
  justice,
  "hanged-man": hangedMan,
  death,
  temperance,
  devil,
  tower,
  star,
  moon,
  sun,
  judgement,
  world,
};

export const COURT_FIGURES: Partial<Record<Rank, string>> = { page, knight, queen, king };
