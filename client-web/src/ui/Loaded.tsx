import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import type { Loading } from "./useLoad";

interface Props<Value> {
  from: Loading<Value>;
  children: (data: Value) => ComponentChildren;
}

/** Shows what was loaded, or else that it is coming or why it is not. */
export function Loaded<Value>({ from: { data, error, loading, reload }, children }: Props<Value>) {
  return (
    <>
      {error && (
        <div class="row" role="alert">
          <p class="bad grow">{error}</p>
          <Button onClick={reload}>Try again</Button>
        </div>
      )}
      {data !== undefined ? children(data) : loading && <p class="muted centred">One moment…</p>}
    </>
  );
}
