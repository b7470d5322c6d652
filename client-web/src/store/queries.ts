import { asSeat, campaignUrl } from "@/net/address";
import { http } from "@/net/http";
import type { AnswerTo, Query } from "@/protocol";
import { type Loading, useLoad } from "@/ui/useLoad";
import { welcomes } from "./session";

/** Asks for something that is not in the view. Throws a Refusal. */
export const query = <Asked extends Query>(asked: Asked): Promise<AnswerTo<Asked["type"]>> =>
  http("POST", campaignUrl("api/query"), { ...asked, as: asSeat ?? undefined });

/**
 * The answer to a query, asked again when the query or anything in `watched` changes, and after a
 * reconnection. Null asks nothing.
 */
export function useQuery<Asked extends Query>(
  asked: Asked | null,
  watched: unknown[] = [],
): Loading<AnswerTo<Asked["type"]>> {
  return useLoad(asked && (() => query(asked)), [JSON.stringify(asked), welcomes.value, ...watched]);
}
