/** How many hexadecimal digits a seat's key or an invite has. */
const DIGITS = 48;

/**
 * The key or invite in the part of a link after its `#`; null if it names none. Chat apps and sentences add
 * to a link's end and escape parts of it, which does no harm. One that has lost some of itself is refused.
 */
export function secretIn(fragment: string, name: "key" | "invite"): string | null {
  const digits = new RegExp(`^#${name}(?:=|%3D|$)([0-9a-f]*)`, "i").exec(fragment)?.[1];
  if (digits === undefined) return null;
  if (digits.length < DIGITS)
    throw new Error("This link is damaged: part of it is missing. Copy all of it, or ask for it again.");
  return digits.slice(0, DIGITS).toLowerCase();
}
