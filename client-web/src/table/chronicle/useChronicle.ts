import { useEffect, useMemo } from "preact/hooks";
import type { ChronicleQuery } from "@/protocol";
import { timeline } from "@/store/news";
import { revisionOf, welcomes } from "@/store/revisions";
import { Timeline } from "@/store/timeline";
import { isDm, myRole } from "@/store/view";
import { secretsHidden } from "@/ui/Secret";

export type Filter = Omit<ChronicleQuery, "type" | "before">;

const anyNews = revisionOf(() => true);

/** The whole chronicle, which the store keeps up, or else the part of it that a filter lets through. */
export function useChronicle(filter: Filter): Timeline {
  const narrowed = isDm() && secretsHidden.value ? { ...filter, public_only: true } : filter;
  const own = useMemo(
    () => (Object.values(narrowed).some(Boolean) ? new Timeline({ type: "chronicle", ...narrowed }) : null),
    [JSON.stringify(narrowed), myRole()],
  );
  // Only the server can tell which new events a filter lets through.
  useEffect(() => void own?.catchUp(), [own, own && welcomes.value, own && anyNews.value]);
  useEffect(() => () => own?.reset(), [own]);
  return own ?? timeline;
}
