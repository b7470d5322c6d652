import type { ComponentType } from "preact";
import type { GameEvent } from "@/protocol";
import { Guard } from "@/shell/Guard";
import { features } from "@/shell/registry";
import { Slot } from "@/shell/Slot";
import { Button } from "@/ui/Button";
import { Column } from "@/ui/Column";
import { Loaded } from "@/ui/Loaded";
import { type Filter, useChronicle } from "./useChronicle";
import "./chronicle.css";

const day = new Intl.DateTimeFormat("en-GB", {
  weekday: "long",
  day: "numeric",
  month: "long",
  year: "numeric",
});
const clock = new Intl.DateTimeFormat([], { hour: "numeric", minute: "2-digit" });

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

export function ChronicleLines({ filter = {}, dated }: { filter?: Filter; dated?: boolean }) {
  const chronicle = useChronicle(filter);
  return (
    <Loaded from={chronicle}>
      {(events) => (
        <>
          {events.length === 0 && !chronicle.turnBack && (
            <p class="muted">
              {Object.values(filter).some(Boolean) ? "Nothing matches." : "Nothing is written here yet."}
            </p>
          )}
          <ol class="chronicle plain-list" aria-label="Chronicle, newest first">
            {events.map((event, at) => {
              const date = dated && day.format(event.at);
              const newer = events[at - 1];
              return (
                <li key={event.id}>
                  {date && (!newer || day.format(newer.at) !== date) && <h2 class="eyebrow">{date}</h2>}
                  <div class="chronicle-line">
                    <Line event={event} />
                  </div>
                  {dated && <time class="small">{clock.format(event.at)}</time>}
                </li>
              );
            })}
          </ol>
          {chronicle.turnBack && <Button onClick={chronicle.turnBack}>Earlier</Button>}
        </>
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
