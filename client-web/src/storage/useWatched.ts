import { useEffect } from "preact/hooks";
import { http } from "@/net/http";
import { type Loading, useLoad } from "@/ui/useLoad";

const ASK_EVERY_MS = 30_000;

/** The answer of a route, asked for again now and then. */
export function useWatched<Answer>(url: URL | string, watched: unknown[] = []): Loading<Answer> {
  const answer = useLoad(() => http<Answer>("GET", url), watched);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || answer.reload(), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return answer;
}
