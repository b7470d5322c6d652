import type { GameEvent } from "@/protocol";
import type { Lesson } from "@/shell/feature";
import { view } from "@/store/view";
import {
  bringTheOgre,
  dismissTheOgre,
  lendAsOswin,
  readyToBorrow,
  readyToCast,
  readyToGather,
} from "./party";

const is =
  (...types: GameEvent["type"][]) =>
  (event: GameEvent) =>
    types.includes(event.type);

const ends = (event: GameEvent) => event.type === "cast.ended" && event.outcome !== "voided";

const casting = () => view.casts.length > 0;
const revealed = () => view.casts.some(({ stage }) => stage !== "laid");
const resting = () => view.rest !== null;

export const LESSONS: Lesson[] = [
  {
    side: "player",
    text: "Aim at the Ogre. Tap the Five of Wands, Strength, and then the Three of Cups, which stands in for a druid's Hermit. Lay the asterism.",
    prepare: readyToCast,
    done: is("cast.began"),
  },
  {
    side: "dm",
    text: "Only you see which spell those cards make. Reveal it to Maggie.",
    possible: casting,
    done: is("cast.revealed"),
  },
  { side: "player", text: "Now you know what you have aimed. Let it go.", possible: revealed, done: ends },
  {
    side: "player",
    text: "Resolve it: the table rolls the attack and the damage for you.",
    possible: () => view.ready_spells.length > 0,
    done: is("spell.resolved"),
  },
  {
    side: "player",
    text: "Strength was your only fulcrum, and every spell needs one. By a house rule, friends can lend. Aim at the Ogre, and ask for one.",
    prepare: readyToBorrow,
    done: is("loan.asked"),
  },
  {
    side: "player",
    text: "Brother Oswin lends you the Star. Lay it with the High Priestess and the Two of Cups.",
    prepare: lendAsOswin,
    possible: () => view.loans.length > 0,
    done: is("cast.began"),
  },
  {
    side: "dm",
    text: "Reveal it. You could also swap it for any spell you like.",
    possible: casting,
    done: is("cast.revealed"),
  },
  {
    side: "player",
    text: "That would heal the Ogre! Choke it back. If the check fails, channel the spell away or let it go.",
    possible: revealed,
    done: ends,
  },
  { side: "dm", text: "The Ogre charges. Roll initiative.", prepare: bringTheOgre, done: is("fight.began") },
  {
    side: "player",
    text: "Still no fulcrum. In a fight, another house rule lets you spend your turn on new cards. Gather.",
    prepare: readyToGather,
    possible: () => view.fight !== null,
    done: is("hand.gathered"),
  },
  { side: "dm", text: "The Ogre flees. Take a short rest.", prepare: dismissTheOgre, done: is("rest.began") },
  {
    side: "player",
    text: "Tap a card or two that you don't want, then refill. It costs a hit die.",
    possible: resting,
    done: is("rest.refilled"),
  },
  { side: "dm", text: "End the rest.", possible: resting, done: is("rest.ended") },
];
