import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "@/forms/Choice";
import { Checkbox } from "@/forms/fields";
import type { EveningLines } from "@/protocol";
import { lazy } from "@/shell/lazy";
import { Slot } from "@/shell/Slot";
import { query, useQuery } from "@/store/queries";
import { isDm, myRole, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Loaded } from "@/ui/Loaded";
import { Secret } from "@/ui/Secret";
import { copyText, download } from "@/ui/share";
import { useLoad } from "@/ui/useLoad";
import { everyLineOf, recapText, storyOf, storyTypes } from "./recap";

const NotesForm = lazy(async () => (await import("./NotesForm")).NotesForm);

const SCOPES = [
  { value: "public", label: "What is public", hint: "Safe to post where the whole group reads." },
  { value: "mine", label: "All that I know", hint: "With what only you were told." },
] as const;

/** The Swedish way to write a date is the one that sorts: 2026-03-14. */
const sortable = new Intl.DateTimeFormat("sv");

/** An answer, with how it was asked for, since the controls move on before the next one comes. */
interface Told {
  evening: EveningLines;
  everyLine: boolean;
  secret: boolean;
  before?: string;
}

function Evening({ told: { evening, everyLine, secret, before }, stale }: { told: Told; stale: boolean }) {
  const { events, began, ended } = evening;
  const notes = useQuery({ type: "evening.notes", began, ended }, []);
  const lines = everyLine ? everyLineOf(events) : storyOf(events, view);
  const markdown = recapText(view.campaign.name, began, notes.data?.shared ?? "", lines);
  const save = () =>
    download(
      `${view.campaign.name} ${sortable.format(began)}.md`,
      new Blob([markdown], { type: "text/markdown" }),
    );
  const off = (stale || notes.loading) && "One moment…";
  const Frame = secret ? Secret : Fragment;
  return (
    <Loaded from={notes}>
      {(written) => (
        <>
          <Frame>
            <textarea
              class="input small"
              aria-label="The recap, in Markdown"
              readOnly
              rows={9}
              value={stale ? "" : markdown}
            />
            {lines.length === 0 && <p class="muted small">Nothing was cast, tested or found that day.</p>}
            <div class="columns">
              <Button off={off} onClick={save}>
                Download
              </Button>
              <Button kind="gold" off={off} onClick={() => copyText(markdown)}>
                Copy
              </Button>
            </div>
            {!off && !secret && !everyLine && <Slot of="recap.actions" before={before} />}
          </Frame>
          {isDm() && <NotesForm evening={began} notes={written} />}
        </>
      )}
    </Loaded>
  );
}

/** `start` holds the cursor of each evening from the latest back to the one that it opens on. */
function Evenings({ start }: { start: string[] }) {
  const [scope, setScope] = useState<(typeof SCOPES)[number]["value"]>("public");
  const [everyLine, setEveryLine] = useState(false);
  const [turnedBack, setTurnedBack] = useState(start);
  const before = turnedBack.at(-1);
  const told = useLoad<Told>(async () => {
    const types = everyLine ? undefined : storyTypes();
    const evening = await query({ type: "evening", before, public_only: scope === "public", types });
    return { evening, everyLine, secret: isDm() && scope === "mine", before };
  }, [before, scope, everyLine]);
  const earlier = told.data?.evening.earlier;
  return (
    <>
      {(earlier || before) && (
        <div class="row spread">
          <Button
            kind="quiet"
            off={!earlier && "This is the first evening."}
            onClick={() => earlier && !told.loading && setTurnedBack([...turnedBack, earlier])}
          >
            ← The evening before
          </Button>
          <Button
            kind="quiet"
            off={!before && "This is the latest evening."}
            onClick={() => setTurnedBack(turnedBack.slice(0, -1))}
          >
            The evening after →
          </Button>
        </div>
      )}
      {myRole() !== "spectator" && (
        <Choice label="It holds" options={SCOPES} value={scope} onChange={setScope} />
      )}
      <Checkbox label="Every line, with talk" value={everyLine} onChange={setEveryLine} />
      <Loaded from={told}>
        {(data) => <Evening key={data.evening.began} told={data} stale={told.loading || !!told.error} />}
      </Loaded>
    </>
  );
}

/** One evening, to paste to the group. It opens on the last evening of play, if there has been one. */
export function RecapDialog({ close }: { close: () => void }) {
  const played = useLoad(() => query({ type: "evening", played: true, types: [] }));
  return (
    <Dialog title="Recap of an evening" onClose={close}>
      <Loaded from={played}>{({ passed }) => <Evenings start={passed} />}</Loaded>
    </Dialog>
  );
}
