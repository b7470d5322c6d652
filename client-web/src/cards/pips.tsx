import type { Suit } from "./deck";

/** Each suit's sign, about 22 wide and 36 tall around the origin: its body, then its gilding. */
const SIGNS: Record<Suit, [body: string, gilding: string]> = {
  swords: [
    "M0-18l3.2 5.5L2.6 7h-5.2l-.6-19.5zM-1.5 9h3v6h-3z",
    "M-8.5 4.5Q0 8 8.5 4.5L8 8.3Q0 11-8 8.3zM0 13.4a2.4 2.4 0 1 0 .01 0z",
  ],
  wands: [
    "M-2.6-15.5a2.6 2.6 0 0 1 5.2 0L1.7 16.5a1.7 1.7 0 0 1-3.4 0z",
    "M2.4-7Q2.8-14.5 10-15Q9.8-7.5 2.4-7zM-2.3-1Q-2.8-8.5-10-9Q-9.8-1.5-2.3-1zM2 5.5Q2.4-.5 8.3-1Q8 5 2 5.5z",
  ],
  cups: [
    "M-10.5-13h21c0 9-3.5 13.5-8.8 15v6.5c1 2.5 3.5 3 6.3 4V15h-16v-2.5c2.8-1 5.3-1.5 6.3-4V2C-7 .5-10.5-4-10.5-13z",
    "M-10.3-10h20.6l-.5 2.8H-9.8zM0 2a3 2.4 0 1 0 .01 0z",
  ],
  pentacles: ["M0-13a13 13 0 1 0 .01 0z", "M0-10.5 6.2 8.5-10-3.2h20L-6.2 8.5z"],
};

export function Pip({ suit, x, y, scale }: { suit: Suit; x: number; y: number; scale: number }) {
  const [body, gilding] = SIGNS[suit];
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <path d={body} />
      <path class="card-gilding" d={gilding} />
    </g>
  );
}

type Spot = [x: number, y: number];

const pairs = (offset: number, ...rows: number[]): Spot[] =>
  rows.flatMap((y): Spot[] => [
    [60 - offset, y],
    [60 + offset, y],
  ]);
const middles = (...rows: number[]): Spot[] => rows.map((y) => [60, y]);

/** Where the pips of the ace to the ten go on a face of 120 by 200. */
export const PIP_LAYOUTS: { scale: number; spots: Spot[] }[] = [
  { scale: 2.7, spots: middles(104) },
  { scale: 1.55, spots: middles(73, 135) },
  { scale: 1.45, spots: [...middles(74), ...pairs(23, 134)] },
  { scale: 1.4, spots: pairs(22, 74, 134) },
  { scale: 1.15, spots: [...pairs(28, 67, 141), ...middles(104)] },
  { scale: 1.05, spots: pairs(21, 62, 104, 146) },
  { scale: 1, spots: [...pairs(30, 62, 104, 146), ...middles(83)] },
  { scale: 1, spots: [...pairs(30, 62, 104, 146), ...middles(83, 125)] },
  { scale: 1, spots: [...pairs(30, 62, 104, 146), ...middles(62, 104, 146)] },
  { scale: 0.84, spots: [...pairs(30, 56, 88, 120, 152), ...middles(72, 136)] },
];
