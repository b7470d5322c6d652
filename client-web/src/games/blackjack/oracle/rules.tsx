import { Ruling } from "@/ui/Rule";

export function OracleRules() {
  return (
    <p>
      For an <b>X-in-6</b> chance, one card comes from a whole standard deck.{" "}
      <Ruling>
        Ace to queen of swords counts as 1, of wands 2, of cups 3 and of pentacles 4; majors 0 to 12 are 5;
        the other majors and the kings are 6. X or less succeeds.
      </Ruling>
      The <b>oracle</b> is the same draw, for the card’s meaning alone. Neither touches a test deck.
    </p>
  );
}
