import { useEffect } from "preact/hooks";
import { http } from "@/net/http";
import { type Loading, useLoad } from "./useLoad";

/** The answer of a route, asked for again now and then. */
export function useWatched<Answer>(
  url: URL | string,
  watched: unknown[] = [],
  everyMs = 30_000,
): Loading<Answer> {
  const answer = useLoad(() => http<Answer>("GET", url), watched);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || answer.reload(), everyMs);
    return () => clearInterval(timer);
  }, []);
  return answer;
}
