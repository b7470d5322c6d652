import { useEffect, useMemo, useState } from "preact/hooks";
import { Refusal } from "@/net/http";
import { messageOf } from "./notices";

export interface Loading<Value> {
  /** The latest answer. It stays while a newer one is on its way, so that nothing flickers. */
  data?: Value;
  /** A sentence for the user. */
  error?: string;
  loading: boolean;
  reload: () => void;
}

interface Answer<Value> extends Pick<Loading<Value>, "data" | "error"> {
  to?: symbol;
}

/**
 * Runs `load` now and whenever anything in `watched` changes, dropping an overtaken answer. A new `revision`
 * runs it too, but only once the answer on its way has come, so that a burst of them costs little.
 */
export function useLoad<Value>(
  load: (() => Promise<Value>) | null,
  watched: unknown[] = [],
  revision = 0,
): Loading<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({});
  const [round, setRound] = useState(0);
  const [asked, setAsked] = useState(revision);
  const reload = () => setRound((last) => last + 1);
  // Known as the page is drawn. An effect comes a frame later, and a tap in between would act on the old answer.
  const question = useMemo(() => Symbol(), [round, ...watched]);
  const loading = load !== null && answer.to !== question;
  useEffect(() => {
    setAsked(revision);
    if (!load) return setAnswer({ to: question });
    let wanted = true;
    load().then(
      (data) => wanted && setAnswer({ to: question, data }),
      (error) => {
        // Old data may stand while the server is out of reach, but not once it says there is no such thing.
        const gone = error instanceof Refusal && error.code === "not_found";
        const failed = { to: question, error: messageOf(error) };
        if (wanted) setAnswer(({ data }) => (gone ? failed : { data, ...failed }));
      },
    );
    return () => {
      wanted = false;
    };
  }, [question]);
  const outdated = load !== null && !loading && asked !== revision;
  useEffect(() => {
    if (outdated) reload();
  }, [outdated]);
  return { data: answer.data, error: loading ? undefined : answer.error, loading, reload };
}
