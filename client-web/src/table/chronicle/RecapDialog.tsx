import { useState } from "preact/hooks";
import { Choice } from "@/forms/Choice";
import type { Recap, RecapQuery } from "@/protocol";
import { useQuery } from "@/store/queries";
import { isDm, myRole, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Loaded } from "@/ui/Loaded";
import { Secret } from "@/ui/Secret";
import { copyText, download } from "@/ui/share";
import type { Loading } from "@/ui/useLoad";

const SCOPES = [
  { value: "public", label: "What is public", hint: "Safe to post where the whole group reads." },
  { value: "mine", label: "All that I know", hint: "With your whispers, and all else that was private." },
] as const;

const span = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
/** The Swedish way to write a date is the one that sorts: 2026-03-14. */
const sortable = new Intl.DateTimeFormat("sv");

const utcOffsetAt = (time: number): number => -new Date(time).getTimezoneOffset();

/** An evening is told by the clock of that evening, which is known only once it has been fetched. */
function useRecap(asked: RecapQuery): Loading<Recap> {
  const now = utcOffsetAt(Date.now());
  const first = useQuery({ ...asked, utc_offset: now }, []);
  const then = first.data?.began ? utcOffsetAt(first.data.began) : now;
  const second = useQuery(then === now ? null : { ...asked, utc_offset: then }, []);
  return then === now ? first : { ...second, loading: first.loading || second.loading };
}

function Evening({ recap: { markdown, began, ended }, stale }: { recap: Recap; stale: boolean }) {
  const save = () =>
    download(
      `${view.campaign.name} ${sortable.format(began)}.md`,
      new Blob([markdown], { type: "text/markdown" }),
    );
  const off = stale && "One moment…";
  if (began === 0) return <p class="muted">Nothing has happened yet.</p>;
  return (
    <>
      <p>{span.formatRange(began, Math.max(began, ended))}</p>
      <textarea
        class="input small"
        aria-label="The recap, in Markdown"
        readOnly
        rows={10}
        value={stale ? "" : markdown}
      />
      <div class="columns">
        <Button off={off} onClick={save}>
          Download
        </Button>
        <Button kind="gold" off={off} onClick={() => copyText(markdown)}>
          Copy
        </Button>
      </div>
    </>
  );
}

/** One evening's chronicle as Markdown. */
export function RecapDialog({ close }: { close: () => void }) {
  const [scope, setScope] = useState<(typeof SCOPES)[number]["value"]>("public");
  const [turnedBack, setTurnedBack] = useState<string[]>([]);
  const recap = useRecap({ type: "recap", before: turnedBack.at(-1), public_only: scope === "public" });
  const earlier = recap.data?.earlier;
  const evening = (
    <Loaded from={recap}>{(data) => <Evening recap={data} stale={recap.loading || !!recap.error} />}</Loaded>
  );
  return (
    <Dialog title="Recap of an evening" onClose={close}>
      {myRole() !== "spectator" && (
        <Choice label="It holds" options={SCOPES} value={scope} onChange={setScope} />
      )}
      {isDm() && scope === "mine" ? <Secret>{evening}</Secret> : evening}
      {(earlier || turnedBack.length > 0) && (
        <div class="row spread">
          <Button
            kind="quiet"
            off={!earlier && "This is the first evening."}
            onClick={() => earlier && !recap.loading && setTurnedBack([...turnedBack, earlier])}
          >
            ← The evening before
          </Button>
          <Button
            kind="quiet"
            off={turnedBack.length === 0 && "This is the latest evening."}
            onClick={() => setTurnedBack(turnedBack.slice(0, -1))}
          >
            The evening after →
          </Button>
        </div>
      )}
    </Dialog>
  );
}
