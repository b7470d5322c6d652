import { useEffect, useState } from "preact/hooks";
import { CardBack } from "@/cards/Card";
import type { GameEvent } from "@/protocol";
import { isEvent, useEvents } from "@/store/events";
import { secretsHidden } from "@/ui/Secret";
import { shuffleLine } from "../terms/words";
import "./shuffle.css";

const SHOWN_MS = 2800;
const RIFFLED = [0, 1, 2, 3, 4, 5, 6, 7];

function captionOf(event: GameEvent): string | null {
  if ("secret" in event && event.secret && secretsHidden.peek()) return null;
  if (isEvent(event, "test.shuffled") || isEvent(event, "deck.defined")) return event.text;
  return isEvent(event, "test.resolved") ? shuffleLine(event.result) : null;
}

/** Riffles a deck over whatever page is open, in nobody's way. The event itself is already announced. */
export function Shuffle() {
  const [shown, setShown] = useState<{ id: string; caption: string }>();
  useEvents((event) => {
    const caption = captionOf(event);
    if (caption) setShown({ id: event.id, caption });
  });
  useEffect(() => {
    const timer = setTimeout(() => setShown(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  return (
    <div key={shown.id} class="shuffle" aria-hidden="true">
      <div class="shuffle-deck">
        {RIFFLED.map((at) => (
          <span key={at} style={{ "--at": at }}>
            <CardBack />
          </span>
        ))}
      </div>
      <p>{shown.caption}</p>
    </div>
  );
}
