import type { ComponentType } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { GameEvent } from "@/protocol";
import { Guard } from "@/shell/Guard";
import { features } from "@/shell/registry";
import { Slot } from "@/shell/Slot";
import { isBackstage } from "@/shell/stage";
import { Button } from "@/ui/Button";
import { Column } from "@/ui/Column";
import { classes } from "@/ui/classes";
import { Loaded } from "@/ui/Loaded";
import { toastError } from "@/ui/notices";
import { KeptPlace } from "./KeptPlace";
import { type Filter, useChronicle } from "./useChronicle";
import "./chronicle.css";

const day = new Intl.DateTimeFormat("en-GB", {
  weekday: "long",
  day: "numeric",
  month: "long",
  year: "numeric",
});
const clock = new Intl.DateTimeFormat([], { hour: "numeric", minute: "2-digit" });

const PRIVATE = "Not everyone knows this.";

function Line({ event }: { event: GameEvent }) {
  const Rich = features.find(({ lines }) => lines?.[event.type])?.lines?.[event.type] as
    | ComponentType<{ event: GameEvent }>
    | undefined;
  if (!Rich) return <p>{event.text}</p>;
  return (
    <Guard>
      <Rich event={event} />
    </Guard>
  );
}

/** An event never changes, so a new line need not draw all the old ones again. */
function ChronicleItem({
  event,
  heading,
  timed,
}: {
  event: GameEvent;
  heading: string | false;
  timed: boolean;
}) {
  return useMemo(() => {
    // Talk says for itself who heard it.
    const framed = event.private && event.topic !== "talk";
    return (
      <li>
        {heading && <h2 class="eyebrow">{heading}</h2>}
        <div
          class={classes("chronicle-line", framed && "chronicle-private")}
          title={framed ? PRIVATE : undefined}
        >
          <Line event={event} />
          {framed && <span class="unseen"> {PRIVATE}</span>}
        </div>
        {timed && <time class="small">{clock.format(event.at)}</time>}
      </li>
    );
  }, [event, heading, timed]);
}

export function ChronicleLines({ filter = {}, dated = false }: { filter?: Filter; dated?: boolean }) {
  const chronicle = useChronicle(filter);
  const lines = chronicle.lines.value;
  const error = chronicle.error.value;
  // No line is dropped under someone who is reading back.
  useEffect(
    () => () => {
      chronicle.held = false;
    },
    [chronicle],
  );
  const hold = () => {
    chronicle.held = true;
  };
  function turnBack() {
    hold();
    return chronicle.turnBack().catch(toastError);
  }
  return (
    <Loaded from={{ data: lines ?? undefined, error, loading: !lines, reload: () => chronicle.catchUp() }}>
      {({ events, next }) => (
        <KeptPlace onReadingBack={hold}>
          {events.length === 0 && !next && (
            <p class="muted">
              {Object.values(filter).some(Boolean) ? "Nothing matches." : "Nothing is written here yet."}
            </p>
          )}
          <ol class="chronicle plain-list" aria-label="Chronicle, newest first">
            {events
              .filter((event) => !isBackstage(event))
              .map((event, at, shown) => {
                const date = dated && day.format(event.at);
                const newer = shown[at - 1];
                const heading = dated && (!newer || day.format(newer.at) !== date) && date;
                return <ChronicleItem key={event.id} event={event} heading={heading} timed={dated} />;
              })}
          </ol>
          {next && <Button onClick={turnBack}>Earlier</Button>}
        </KeptPlace>
      )}
    </Loaded>
  );
}

export function ChronicleColumn() {
  return (
    <Column title="Chronicle">
      <Slot of="chronicle.head" fullPage={false} />
      <ChronicleLines />
    </Column>
  );
}
