import { useEffect, useState } from "preact/hooks";
import type { ChroniclePage, ChronicleQuery, GameEvent } from "@/protocol";
import { useEvents } from "@/store/events";
import { query, useQuery } from "@/store/queries";
import { isDm } from "@/store/view";
import { toastError } from "@/ui/notices";
import { secretsHidden } from "@/ui/Secret";

const MOST_LIVE_LINES = 100;

export type Filter = Omit<ChronicleQuery, "type" | "before">;

/** The chronicle, newest first: its latest page, what has happened since, and older pages as they are asked for. */
export function useChronicle(filter: Filter) {
  const asked: ChronicleQuery = { type: "chronicle", ...filter };
  if (isDm() && secretsHidden.value) asked.public_only = true;
  const question = JSON.stringify(asked);
  // Only the server can tell which new events a filter lets through.
  const whole = Object.entries(asked).every(([field, value]) => field === "type" || !value);

  const [heard, setHeard] = useState<GameEvent[]>([]);
  useEvents((event) => setHeard((earlier) => [...earlier, event]));
  const latest = useQuery(asked, [question, whole || heard.at(-1)?.id]);

  // The answer to another question may hold what is now to be hidden.
  const [answered, setAnswered] = useState({ question, stale: undefined as ChroniclePage | undefined });
  if (answered.question !== question) setAnswered({ question, stale: latest.data });
  const first = answered.question === question && latest.data !== answered.stale ? latest.data : undefined;

  const [older, setOlder] = useState<{ after?: ChroniclePage; pages: ChroniclePage[] }>({ pages: [] });
  const pages = first ? [first, ...(older.after === first ? older.pages : [])] : [];
  const fetched = pages.flatMap(({ events }) => [...events].reverse());
  const known = new Set(fetched.map(({ id }) => id));
  const newest = fetched[0]?.at ?? 0;
  const since = whole ? heard.filter(({ id, at }) => !known.has(id) && at >= newest).reverse() : [];

  // A page that is open all evening starts again from the latest lines, unless someone is reading back.
  const overgrown = since.length > MOST_LIVE_LINES && pages.length === 1 && !latest.loading && !latest.error;
  useEffect(() => {
    if (overgrown) latest.reload();
  }, [overgrown]);
  useEffect(() => setHeard((earlier) => earlier.filter(({ at }) => at >= newest)), [newest]);

  const before = pages.at(-1)?.next;
  const turnBack = () =>
    query({ ...asked, before }).then(
      (page) => setOlder({ after: first, pages: [...pages.slice(1), page] }),
      toastError,
    );

  return { ...latest, data: first && [...since, ...fetched], turnBack: before ? turnBack : null };
}
