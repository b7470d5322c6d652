import type { ComponentChildren } from "preact";
import type { Laying } from "@/protocol";
import { classes } from "@/ui/classes";
import { Card } from "./Card";
import { type CardId, CORNERS, type Corner, theCard } from "./deck";
import "./triangle.css";

/** Three cards as laid, with the innate arcana that any of them stands in for. */
export type Laid = Laying;

export function standsFor(laid: Partial<Laid>, corner: Corner): CardId | undefined {
  return corner === "cathexis" ? undefined : laid[`${corner}_as`];
}

/** "as the Hermit", or else the corner's name. */
export function cornerCaption(laid: Partial<Laid>, corner: Corner): string {
  const arcana = standsFor(laid, corner);
  return arcana ? `as ${theCard(arcana)}` : corner;
}

/** The corner that holds a friend's card, and the friend's name. */
export interface Lent {
  corner: Corner;
  by: string;
}

const LentBy = ({ by }: Lent) => (
  <span class="gold">
    lent by <bdi>{by}</bdi>
  </span>
);

interface FrameProps {
  /** Lights the lines between the corners. */
  lit?: boolean;
  lent?: Lent;
  card: (corner: Corner) => ComponentChildren;
  caption: (corner: Corner) => ComponentChildren;
}

/** The shape of an asterism: focus on the left, fulcrum on the right, cathexis on top. */
export function TriangleFrame({ lit, lent, card, caption }: FrameProps) {
  return (
    <div class={classes("triangle", lit && "triangle-lit")}>
      <svg class="triangle-lines" viewBox="0 0 200 200" aria-hidden="true">
        <circle class="triangle-dial" cx="100" cy="100" r="95" />
        <circle cx="100" cy="100" r="90" />
        <path d="M100 10 185 168H15z" />
      </svg>
      {CORNERS.map((corner) => (
        <div
          key={corner}
          class={classes(`triangle-corner triangle-${corner}`, lent?.corner === corner && "triangle-lent")}
        >
          {card(corner)}
          <span class="triangle-caption">
            {lent?.corner === corner ? <LentBy {...lent} /> : caption(corner)}
          </span>
        </div>
      ))}
    </div>
  );
}

interface Props {
  laid: Laid;
  /** Cards that turn upside down before they burn. */
  inverted?: readonly CardId[];
  burning?: readonly Corner[];
  turning?: boolean;
  lent?: Lent;
}

export function Triangle({ laid, inverted, burning, turning, lent }: Props) {
  return (
    <TriangleFrame
      lit
      lent={lent}
      caption={(corner) => cornerCaption(laid, corner)}
      card={(corner) => (
        <span class={classes("triangle-card", burning?.includes(corner) && "triangle-burning")}>
          <Card card={laid[corner]} inverted={inverted?.includes(laid[corner])} turning={turning} />
        </span>
      )}
    />
  );
}
