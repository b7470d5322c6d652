import { type Minor, suitOf } from "@/cards/deck";
import type { Cast } from "@/protocol";
import { useQuery } from "@/store/queries";
import { EntryRemarks } from "./EntryRemarks";
import { asterismHref } from "./place";

/** What the DM wrote about a pending cast's cards, at the moment when it matters. */
export function CastNote({ cast }: { cast: Cast }) {
  const asterism = {
    focus: cast.focus_as ?? cast.focus,
    fulcrum: cast.fulcrum_as ?? cast.fulcrum,
    cathexis: cast.cathexis,
  };
  const family = { focus: asterism.focus, fulcrum: asterism.fulcrum, suit: suitOf(cast.cathexis as Minor) };
  const entries = useQuery({ type: "list.family", family }).data?.entries;
  const entry = entries?.find((other) => other.asterism.cathexis === cast.cathexis);
  return (
    <>
      {/* The cast itself says what will invert. */}
      {entry && <EntryRemarks entry={{ ...entry, inverted: [] }} />}
      <p class="small">
        <a href={asterismHref(asterism)}>Open its family in the spell list</a>
      </p>
    </>
  );
}
