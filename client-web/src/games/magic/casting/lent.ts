import type { Lent } from "@/cards/Triangle";
import type { Cast } from "@/protocol";
import { characterById } from "@/store/game";

/** Where a cast's lent card lies, and whose it is. */
export const lentIn = ({ lender, lent }: Pick<Cast, "lender" | "lent">): Lent | undefined =>
  lender && lent ? { corner: lent, by: characterById(lender)?.name ?? "a friend" } : undefined;
