import type { CardFace } from "@/protocol";
import { Card, CardFrame, type Posture } from "./Card";
import { cardIndex, cornerOf, isMajor } from "./deck";
import { MajorFace, MinorFace, NewFace } from "./faces";
import { faceIn, isStandard, nameOf, printedValue, STANDARD_SUITS } from "./plan";

const OWN_INKS = 4;

/** The same few numbers for a name on every screen, which pick its colour and its sign. */
const hashOf = (name: string): number =>
  [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0);

function colourOf({ card, suit }: CardFace): string {
  if (isStandard(card) && isMajor(card)) return cornerOf(card);
  if (suit === "majors") return "new-major";
  return STANDARD_SUITS.includes(suit) ? suit : `ink-${hashOf(suit) % OWN_INKS}`;
}

/** A card of a test deck. One that is not among `faces` is as printed. */
export function TestCard({ card, faces, ...posture }: { card: string; faces?: CardFace[] } & Posture) {
  const face = faceIn(faces, card);
  if (!face && isStandard(card)) return <Card card={card} {...posture} />;
  const shown = face ?? { card, name: nameOf(card), suit: "majors", suit_name: "", value: 0 };
  const { name, suit, suit_name, value } = shown;
  const revalued = isStandard(card) && value !== printedValue(card);
  return (
    <CardFrame
      card={card}
      name={revalued ? `${name}, worth ${value}` : name}
      colour={colourOf(shown)}
      label={[isStandard(card) ? cardIndex(card) : String(value), suit !== "majors" && suit_name]}
      mark={revalued && <span class="card-revalued">{value}</span>}
      caption={!isStandard(card) && name.replace(/^The /, "")}
      {...posture}
    >
      {!isStandard(card) ? (
        <NewFace value={value} suit={suit} sign={hashOf(suit === "majors" ? name : suit)} />
      ) : isMajor(card) ? (
        <MajorFace card={card} />
      ) : (
        <MinorFace card={card} suitName={suit_name} />
      )}
    </CardFrame>
  );
}
