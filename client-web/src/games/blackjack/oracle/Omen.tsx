// What the oracle, or a chance in six, came to.
import { Card } from "@/cards/Card";
import { cardName } from "@/cards/deck";
import type { EventOf } from "@/protocol";
import { Secret } from "@/ui/Secret";
import { Theme } from "../terms/Theme";

type Props = { event: EventOf<"oracle.drawn"> };

export function Omen({ event }: Props) {
  const { name, reason, card, in_six, band, success, theme, keywords, meaning } = event;
  const title = in_six ? `A ${in_six}-in-6 chance` : "The oracle";
  const body = (
    <section class="stack tight centred omen" aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      <p>
        <bdi>{name}</bdi> {reason && <i class="muted">{reason}</i>}
      </p>
      <Card key={event.id} card={card} size="large" turning />
      {in_six && (
        <>
          <p class={`test-outcome test-${success ? "success" : "failure"}`}>
            {success ? "Success" : "Failure"}
          </p>
          <p>
            The card counts as <b>{band}</b>
          </p>
        </>
      )}
      {theme && <Theme theme={theme} looming={!success} />}
      <p class="test-meaning small">
        <b>{cardName(card)}</b>: {keywords}. <i class="muted">{meaning}</i>
      </p>
    </section>
  );
  return event.secret ? <Secret>{body}</Secret> : body;
}

export function OmenLine({ event }: Props) {
  return (
    <div class="test-line">
      <Card card={event.card} size="small" />
      <p>{event.text}</p>
    </div>
  );
}
