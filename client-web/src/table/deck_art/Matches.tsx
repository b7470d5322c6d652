import { useState } from "preact/hooks";
import { theCard } from "@/cards/deck";
import { isStandard } from "@/cards/plan";
import { Progress, type Step } from "@/files/Progress";
import { campaignUrl } from "@/net/address";
import { http } from "@/net/http";
import type { CardFace } from "@/protocol";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { toast, toastError } from "@/ui/notices";
import { counted, listed } from "@/ui/words";
import { everyCard } from "./cards";
import { type Batch, type Picture, reassigned } from "./pictures";
import "./deck-art.dm.css";

const MOST_NAMED = 6;

/** Those that need the DM's help come first. The order then stays, so that nothing jumps while mending. */
const sorted = (pictures: Picture[]): Picture[] => {
  const cards = everyCard();
  const place = ({ card }: Picture) => cards.findIndex((face) => face.card === card);
  return [...pictures].sort((a, b) => place(a) - place(b));
};

/** Shows which card each picture would go to, lets the DM mend that, and sends them. */
export function Matches({ batch, onClose }: { batch: Batch; onClose: () => void }) {
  const [pictures, setPictures] = useState(() => sorted(batch.pictures));
  const [step, setStep] = useState<Step>();
  const matched = pictures.filter((picture) => picture.card);
  const unmatched = pictures.length - matched.length;
  const cards = everyCard();
  const without = cards
    .filter(({ card }) => !matched.some((picture) => picture.card === card))
    .map(({ card, name }) => (isStandard(card) ? theCard(card) : name));

  async function send() {
    try {
      for (const [done, { card, image }] of matched.entries()) {
        setStep({ label: "Sending the pictures…", share: done / matched.length });
        await http("PUT", campaignUrl(`api/art/${card}`), image);
      }
      toast(`Your pictures are on ${counted(matched.length, "card")}.`);
      onClose();
    } catch (error) {
      toastError(error);
      setStep(undefined);
    }
  }

  return (
    <Dialog title="Check the matches" wide onClose={onClose}>
      <p role="status">
        {counted(matched.length, "picture")} matched.{" "}
        {unmatched > 0 && <span class="bad">{counted(unmatched, "has", "have")} no card yet. </span>}
        {without.length > 0 && (
          <span class="muted">
            There is none for{" "}
            {without.length > MOST_NAMED ? counted(without.length, "card") : listed(without)}.
          </span>
        )}
      </p>
      {[...batch.unusable].map(([reason, paths]) => (
        <p key={reason} class="bad">
          {reason}: {listed(paths)}.
        </p>
      ))}
      <ul class="plain-list art-matches">
        {pictures.map((picture) => (
          <Match
            key={picture.url}
            picture={picture}
            cards={cards}
            onChange={(card) => setPictures(reassigned(pictures, picture, card))}
          />
        ))}
      </ul>
      <div class="row end dialog-foot">
        <div class="grow">{step && <Progress {...step} />}</div>
        <Button kind="gold" off={matched.length === 0 && "Give a picture a card first."} onClick={send}>
          Use {counted(matched.length, "picture")}
        </Button>
      </div>
    </Dialog>
  );
}

function Match({
  picture,
  cards,
  onChange,
}: {
  picture: Picture;
  cards: CardFace[];
  onChange: (card?: string) => void;
}) {
  const name = picture.path.split("/").at(-1);
  return (
    <li class={picture.card ? undefined : "art-unmatched"}>
      <img src={picture.url} alt="" />
      <select
        class="input"
        aria-label={`The card for ${name}`}
        value={picture.card ?? ""}
        onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      >
        <option value="">Not used</option>
        {cards.map((face) => (
          <option key={face.card} value={face.card}>
            {face.name}
          </option>
        ))}
      </select>
      <span class="muted small">{name}</span>
    </li>
  );
}
