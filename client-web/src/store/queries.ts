import { useMemo } from "preact/hooks";
import { asSeat, campaignUrl } from "@/net/address";
import { http, Refusal } from "@/net/http";
import type { AnswerTo, Query, Topic } from "@/protocol";
import { type Loading, useLoad } from "@/ui/useLoad";
import { revisionOf, welcomes } from "./revisions";
import { askSocket } from "./socketQueries";

/** Asks for something that is not in the view. Throws a Refusal. */
export async function query<Asked extends Query>(asked: Asked): Promise<AnswerTo<Asked["type"]>> {
  const body = { ...asked, as: asSeat ?? asked.as };
  const { answer, error } = (await askSocket(body)) ?? {};
  if (error && error.code !== "too_large") throw new Refusal(error.code, error.message);
  return (answer as AnswerTo<Asked["type"]> | undefined) ?? http("POST", campaignUrl("api/query"), body);
}

/**
 * The answer to a query, kept true: it is asked again after a reconnection, and after any news but talk. Name
 * the topics that it is `about` where asking less often is worth the care. Null asks nothing.
 */
export function useQuery<Asked extends Query>(
  asked: Asked | null,
  about?: Topic[],
): Loading<AnswerTo<Asked["type"]>> {
  const revision = useMemo(() => revisionOf((topic) => about?.includes(topic) ?? topic !== "talk"), []).value;
  return useLoad(asked && (() => query(asked)), [JSON.stringify(asked), welcomes.value], revision);
}
