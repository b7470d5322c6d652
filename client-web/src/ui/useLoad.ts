import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./notices";

export interface Loading<Value> {
  /** The latest answer. It stays while a newer one is on its way, so that nothing flickers. */
  data?: Value;
  /** A sentence for the user. */
  error?: string;
  loading: boolean;
  reload: () => void;
}

/** Runs `load` now and whenever anything in `watched` changes. An overtaken answer is dropped. */
export function useLoad<Value>(load: (() => Promise<Value>) | null, watched: unknown[] = []): Loading<Value> {
  const [state, setState] = useState<Omit<Loading<Value>, "reload">>({ loading: load !== null });
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (!load) return setState({ loading: false });
    let wanted = true;
    setState(({ data }) => ({ data, loading: true }));
    load().then(
      (data) => wanted && setState({ data, loading: false }),
      (error) => wanted && setState(({ data }) => ({ data, error: messageOf(error), loading: false })),
    );
    return () => {
      wanted = false;
    };
  }, [round, ...watched]);
  return { ...state, reload: () => setRound((last) => last + 1) };
}
