import { useEffect, useState } from "preact/hooks";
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

/**
 * Runs `load` now and whenever anything in `watched` changes, dropping an overtaken answer. A new `revision`
 * runs it too, but only once the answer on its way has come, so that a burst of them costs little.
 */
export function useLoad<Value>(
  load: (() => Promise<Value>) | null,
  watched: unknown[] = [],
  revision = 0,
): Loading<Value> {
  const [state, setState] = useState<Omit<Loading<Value>, "reload">>({ loading: load !== null });
  const [round, setRound] = useState(0);
  const [asked, setAsked] = useState(revision);
  const reload = () => setRound((last) => last + 1);
  useEffect(() => {
    setAsked(revision);
    if (!load) return setState({ loading: false });
    let wanted = true;
    setState(({ data }) => ({ data, loading: true }));
    load().then(
      (data) => wanted && setState({ data, loading: false }),
      (error) => {
        // Old data may stand while the server is out of reach, but not once it says there is no such thing.
        const gone = error instanceof Refusal && error.code === "not_found";
        const failed = { error: messageOf(error), loading: false };
        if (wanted) setState(({ data }) => (gone ? failed : { data, ...failed }));
      },
    );
    return () => {
      wanted = false;
    };
  }, [round, ...watched]);
  const outdated = load !== null && !state.loading && asked !== revision;
  useEffect(() => {
    if (outdated) reload();
  }, [outdated]);
  return { ...state, reload };
}
