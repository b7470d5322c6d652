import { Fragment } from "preact";
import type { EveningLines, Shelf, ShelfLines } from "@/protocol";
import { send } from "@/store/commands";
import { timeline } from "@/store/news";
import { useQuery } from "@/store/queries";
import { isDm, myRole, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";
import { Linked } from "@/ui/Linked";
import { Loaded } from "@/ui/Loaded";
import { Secret, secretsHidden } from "@/ui/Secret";
import { lastTime } from "./lastTime";
import { RecapDialog } from "./RecapDialog";
import { dateOf, storyOf } from "./recap";
import "./evenings.css";

const MOST_LINES = 6;

function Lines({ lines }: { lines: string[] }) {
  const item = (line: string, at: number) => <li key={at}>{line}</li>;
  const earlier = lines.slice(0, -MOST_LINES);
  return (
    <>
      {earlier.length > 0 && (
        <details>
          <summary>{earlier.length} earlier</summary>
          <ul class="evening-lines">{earlier.map(item)}</ul>
        </details>
      )}
      <ul class="evening-lines">{lines.slice(-MOST_LINES).map(item)}</ul>
    </>
  );
}

function News({ shelves }: { shelves: ShelfLines[] }) {
  const away = shelves.find(({ shelf }) => shelf === "absence")?.events ?? [];
  const given = shelves
    .flatMap(({ shelf, events }) => (shelf === "absence" ? [] : events))
    .sort((one, other) => one.at - other.at);
  const parts = [
    { title: "New for you", events: given },
    {
      title: "While you were away",
      events: away.filter(({ id }) => !given.some((event) => event.id === id)),
    },
  ].filter(({ events }) => events.length > 0);
  if (parts.length === 0) return null;
  const Frame = isDm() ? Secret : Fragment;
  return (
    <Frame>
      {parts.map(({ title, events }) => (
        <div key={title}>
          <h3 class="eyebrow">{title}</h3>
          <Lines lines={events.map(({ text }) => text)} />
        </div>
      ))}
    </Frame>
  );
}

function LastTime({ evening: { events, began, ended } }: { evening: EveningLines }) {
  const notes = useQuery({ type: "evening.notes", began, ended }, []).data;
  return (
    <>
      <div>
        <h3 class="eyebrow">Last time, {dateOf(began)}</h3>
        {notes?.shared && (
          <p class="evening-notes" dir="auto">
            <Linked text={notes.shared} />
          </p>
        )}
        <ul class="evening-lines">
          {storyOf(events, view).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
      {notes?.secret && !secretsHidden.value && (
        <Secret>
          <p class="evening-notes" dir="auto">
            {notes.secret}
          </p>
        </Secret>
      )}
    </>
  );
}

/** What has a place of its own stays marked there. A DM is told of sheets only here. */
function catchUp() {
  const shelves: Shelf[] = isDm() ? ["notes", "absence", "sheet"] : ["notes", "absence"];
  const times = [
    timeline.lines.peek()?.events[0]?.at ?? 0,
    ...view.bookmark.shelves.map(({ renewed }) => renewed),
  ];
  return send({ type: "seat.seen", shelves, caught_up: Math.max(...times) });
}

/** What a seat opens on after a break. */
export function LeftOff() {
  const unseen = useQuery(view.bookmark.shelves.length > 0 ? { type: "unseen" } : null, ["trade", "lore"]);
  return (
    <section class="panel stack tight prompt-idle left-off" aria-label="Where we left off">
      <h2>Where we left off</h2>
      <Loaded from={unseen}>{({ shelves }) => <News shelves={shelves} />}</Loaded>
      {lastTime.value && <LastTime evening={lastTime.value} />}
      <div class="row end">
        <Button kind="quiet" onClick={() => openDialog((close) => <RecapDialog close={close} />)}>
          {isDm() ? "Recap and notes" : "Recap"}
        </Button>
        {myRole() !== "spectator" && <Button onClick={catchUp}>Got it</Button>}
      </div>
    </section>
  );
}
