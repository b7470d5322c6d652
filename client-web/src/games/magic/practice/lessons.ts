import type { GameEvent } from "@/protocol";
import type { Lesson } from "@/shell/feature";
import { view } from "@/store/view";
import { handMaggie, SECOND_SPELL, THORN_WHIP } from "./party";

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
    text: "Name a target, such as “the goblin”. Tap the Five of Wands, Strength, and then the Three of Cups, which stands in for a druid's Hermit. Lay the asterism.",
    prepare: () => handMaggie(THORN_WHIP),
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
    text: "Try an unknown spell on a friend: aim at Brother Oswin, and lay the High Priestess, the Star and the Two of Swords.",
    prepare: () => handMaggie(SECOND_SPELL),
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
    text: "Second thoughts? Choke it back. If the check fails, channel the spell away or let it go.",
    possible: revealed,
    done: ends,
  },
  { side: "dm", text: "Maggie's hand is running low. Take a short rest.", done: is("rest.began") },
  {
    side: "player",
    text: "Tap any cards you don't want, then refill. It costs a hit die.",
    possible: resting,
    done: is("rest.refilled"),
  },
  { side: "dm", text: "End the rest.", possible: resting, done: is("rest.ended") },
];
