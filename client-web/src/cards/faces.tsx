// The built-in deck, drawn on a face of 120 by 200.
import {
  type Corner,
  cardIndex,
  cornerOf,
  type Major,
  type Minor,
  printing,
  RANKS,
  rankOf,
  SUITS,
  shortName,
  suitOf,
} from "./deck";
import { COURT_FIGURES, MAJOR_FIGURES } from "./figures";
import { PIP_LAYOUTS, Pip } from "./pips";

const FRAME = "M13 6h94a7 7 0 0 0 7 7v174a7 7 0 0 0-7 7H13a7 7 0 0 0-7-7V13a7 7 0 0 0 7-7z";
const STAR = "M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7z";

function Figure({ outline, size, y }: { outline: string; size: number; y: number }) {
  return <path d={outline} transform={`translate(${60 - size / 2} ${y}) scale(${size / 512})`} />;
}

/** A little triangle with a dot on the card's own corner, so that colour is not the only sign of its role. */
function RoleSign({ corner }: { corner: Corner }) {
  const side = corner === "focus" ? -1 : 1;
  return (
    <g transform={`translate(${60 + side * 39} 23)`}>
      <path class="card-line" d="M0-6 6 5H-6z" />
      <circle cx={side * 6} cy="5" r="3" />
    </g>
  );
}

function Title({ name }: { name: string }) {
  const split = name.length > 10 ? name.lastIndexOf(" ") : -1;
  const lines = split < 0 ? [name] : [name.slice(0, split), name.slice(split + 1)];
  const size = lines.length > 1 || name.length > 8 ? 14 : 17;
  return (
    <>
      {lines.map((line, at) => (
        <text key={line} x="60" y={lines.length > 1 ? 172 + at * 14 : 181} font-size={size}>
          {line}
        </text>
      ))}
    </>
  );
}

export function MajorFace({ card }: { card: Major }) {
  return (
    <>
      <path class="card-line" d={FRAME} />
      <circle class="card-rays" cx="60" cy="96" r="43" />
      <text x="60" y="31" font-size="19">
        {cardIndex(card)}
      </text>
      {printing.value.roles && <RoleSign corner={cornerOf(card)} />}
      <Figure outline={MAJOR_FIGURES[card]} size={98} y={47} />
      <path class="card-line" d="M16 156h88" />
      <Title name={shortName(card)} />
    </>
  );
}

export function MinorFace({ card, suitName = suitOf(card) }: { card: Minor; suitName?: string }) {
  const suit = suitOf(card);
  const layout = PIP_LAYOUTS[RANKS.indexOf(rankOf(card))];
  const court = COURT_FIGURES[rankOf(card)];
  const index = cardIndex(card);
  return (
    <>
      <path class="card-line" d={FRAME} />
      {rankOf(card) === "ace" && <circle class="card-rays" cx="60" cy="104" r="43" />}
      <text x="60" y="33" font-size={index.length > 2 ? 20 : 27}>
        {index}
      </text>
      {layout?.spots.map(([x, y]) => (
        <Pip key={`${x} ${y}`} suit={suit} x={x} y={y} scale={layout.scale} />
      ))}
      {court && <Figure outline={court} size={76} y={41} />}
      {court && <Pip suit={suit} x={60} y={143} scale={1.2} />}
      <text
        x="60"
        y="186"
        font-size="14.5"
        textLength={suitName.length > 10 ? 96 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {suitName.toLowerCase()}
      </text>
    </>
  );
}

/** A star with some number of points, about 36 across. */
function starOf(points: number): string {
  const corners = Array.from({ length: 2 * points }, (_, at) => {
    const [angle, reach] = [(at * Math.PI) / points, at % 2 ? 3 + points / 2 : 18];
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(" ")}z`;
}

/** A card that the table has made. In a suit of its own, it has a star that `sign` picks. Its name is a caption. */
export function NewFace({ value, suit, sign }: { value: number; suit: string; sign: number }) {
  const standard = SUITS.find((each) => each === suit);
  return (
    <>
      <path class="card-line" d={FRAME} />
      <circle class="card-rays" cx="60" cy="93" r="41" />
      <text x="60" y="33" font-size="27">
        {value}
      </text>
      {standard ? (
        <Pip suit={standard} x={60} y={93} scale={2.3} />
      ) : (
        <g transform="translate(60 93) scale(2.3)">
          <path d={starOf(4 + (sign % 7))} />
          <circle class="card-gilding" r="3.2" />
        </g>
      )}
      <path class="card-line" d="M16 148h88" />
    </>
  );
}

export function BackFace() {
  return (
    <>
      <path class="card-line" d={FRAME} />
      <circle class="card-rays" cx="60" cy="100" r="43" />
      <circle class="card-line" cx="60" cy="100" r="33" />
      <path class="card-line" d="M60 67 88.6 116.5H31.4z" />
      {["60 67", "88.6 116.5", "31.4 116.5"].map((spot) => (
        <path key={spot} d={STAR} transform={`translate(${spot}) scale(1.5)`} />
      ))}
      {["60 28", "60 172"].map((spot) => (
        <path key={spot} d={STAR} transform={`translate(${spot})`} />
      ))}
    </>
  );
}
