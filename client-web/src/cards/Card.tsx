import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "@/ui/classes";
import { toast } from "@/ui/notices";
import { type CardId, cardArt, cardIndex, cardName, cornerOf, isMajor, printing, suitOf } from "./deck";
import { BackFace, MajorFace, MinorFace } from "./faces";
import "./card.css";

/** Without a size, a card is as wide as the `--card-width` around it. */
export type CardSize = "tiny" | "small" | "medium" | "large";

export interface Posture {
  size?: CardSize;
  inverted?: boolean;
  /** Turns the card over from its back as it appears. */
  turning?: boolean;
}

interface Props extends Posture {
  card: CardId;
}

export function Card({ card, ...posture }: Props) {
  const colour = isMajor(card) ? cornerOf(card) : suitOf(card);
  const label = [cardIndex(card), (printing.value.roles || !isMajor(card)) && colour];
  return (
    <CardFrame card={card} name={cardName(card)} colour={colour} label={label} {...posture}>
      {isMajor(card) ? <MajorFace card={card} /> : <MinorFace card={card} />}
    </CardFrame>
  );
}

interface FrameProps extends Posture {
  card: string;
  name: string;
  colour: string;
  /** Keeps a card's value and role readable on any art. */
  label: (string | false)[];
  /** Words at the foot of the drawn face, which may be too long to draw. */
  caption?: string | false;
  /** Lies on the face, drawn or not. */
  mark?: ComponentChildren;
  /** The drawn face, for a card that has no art. */
  children: ComponentChildren;
}

export function CardFrame(props: FrameProps) {
  const { card, name, colour, label, caption, mark, size, inverted, turning, children } = props;
  const [broken, setBroken] = useState<string>();
  const art = cardArt.value[card];
  return (
    <span
      class={classes("card", size && `card-${size}`, inverted && "card-inverted", turning && "card-turning")}
      role="img"
      aria-label={inverted ? `${name}, inverted` : name}
    >
      <span class={`card-face card-${colour}`}>
        {art && art !== broken ? (
          <>
            <img src={art} alt="" draggable={false} onError={() => setBroken(art)} />
            <span class="card-label">
              <span>{label[0]}</span> {label[1] && <span>{label[1]}</span>}
            </span>
          </>
        ) : (
          <>
            <svg viewBox="0 0 120 200" aria-hidden="true">
              {children}
            </svg>
            {caption && (
              <span class="card-caption" style={{ "--shrink": Math.min(1, Math.sqrt(17 / caption.length)) }}>
                {caption}
              </span>
            )}
          </>
        )}
        {mark}
      </span>
      {turning && <Back />}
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
