import { useEffect, useRef } from "preact/hooks";

/** Goes to the top of the page, where whatever waits for someone is, when an id joins those that do. */
export function useScrollToNew(waiting: string[]): void {
  const known = useRef<string[]>([]);
  useEffect(() => {
    if (waiting.some((id) => !known.current.includes(id))) scrollTo(0, 0);
    known.current = waiting;
  }, [waiting.join()]);
}
