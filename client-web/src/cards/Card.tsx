import { useState } from "preact/hooks";
import { classes } from "@/ui/classes";
import { toast } from "@/ui/notices";
import { type CardId, cardArt, cardIndex, cardName, cornerOf, isMajor, printing, suitOf } from "./deck";
import { BackFace, MajorFace, MinorFace } from "./faces";
import "./card.css";

/** Without a size, a card is as wide as the `--card-width` around it. */
export type CardSize = "tiny" | "small" | "medium" | "large";

interface Props {
  card: CardId;
  size?: CardSize;
  inverted?: boolean;
  /** Turns the card over from its back as it appears. */
  turning?: boolean;
}

export function Card({ card, size, inverted, turning }: Props) {
  const [broken, setBroken] = useState<string>();
  const art = cardArt.value[card];
  const colour = isMajor(card) ? cornerOf(card) : suitOf(card);
  return (
    <span
      class={classes("card", size && `card-${size}`, inverted && "card-inverted", turning && "card-turning")}
      role="img"
      aria-label={inverted ? `${cardName(card)}, inverted` : cardName(card)}
    >
      <span class={`card-face card-${colour}`}>
        {art && art !== broken ? (
          <>
            <img src={art} alt="" draggable={false} onError={() => setBroken(art)} />
            <ArtLabel card={card} />
          </>
        ) : (
          <svg viewBox="0 0 120 200" aria-hidden="true">
            {isMajor(card) ? <MajorFace card={card} /> : <MinorFace card={card} />}
          </svg>
        )}
      </span>
      {turning && <Back />}
    </span>
  );
}

/** Keeps a card's value and role readable on any art. */
function ArtLabel({ card }: { card: CardId }) {
  const kind = isMajor(card) ? printing.value.roles && cornerOf(card) : suitOf(card);
  return (
    <span class="card-label">
      <span>{cardIndex(card)}</span> {kind && <span>{kind}</span>}
    </span>
  );
}

function Back() {
  return (
    <span class="card-face card-back">
      <svg viewBox="0 0 120 200" aria-hidden="true">
        <BackFace />
      </svg>
    </span>
  );
}

export function CardBack({ size }: { size?: CardSize }) {
  return (
    <span class={classes("card", size && `card-${size}`)} aria-hidden="true">
      <Back />
    </span>
  );
}

interface ButtonProps extends Props {
  /** The card's name, unless given. */
  label?: string;
  selected?: boolean;
  dimmed?: boolean;
  /** Why the card cannot be picked; a tap says so. */
  off?: string | false | null;
  onClick: () => void;
}

export function CardButton({ label, selected, dimmed, off, onClick, ...face }: ButtonProps) {
  return (
    <button
      type="button"
      class={classes("card-button", (dimmed || off) && "card-dimmed")}
      aria-label={label ?? cardName(face.card)}
      aria-pressed={selected}
      aria-disabled={off ? true : undefined}
      title={off || cardName(face.card)}
      onClick={() => (off ? toast(off) : onClick())}
    >
      <Card {...face} />
    </button>
  );
}
