import { seatById } from "@/store/game";
import { isDm, view } from "@/store/view";

/** A removed seat's casters wait too, but nobody waits with them until they are given to a player. */
export const owedADeal = () =>
  isDm() ? view.characters.filter((each) => each.awaits_deal && seatById(each.seat)?.role === "player") : [];
