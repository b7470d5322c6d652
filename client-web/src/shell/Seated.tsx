import { useRef } from "preact/hooks";
import type { Status } from "@/net/connection";
import { connection } from "@/store/session";
import { currentSeat, isDm } from "@/store/view";
import { dmPartsFetched } from "./lazy";
import { Shell } from "./Shell";
import { SplashPage } from "./SplashPage";

const TROUBLES: Partial<Record<Status, [title: string, advice: string]>> = {
  revoked: [
    "This seat is not open to you",
    "Its link was replaced, the seat was removed, or this browser has never sat in it. Open the table’s invite and choose “I already have a seat”, or ask your DM for a new link.",
  ],
  deleted: ["This campaign is gone", "Its DM has deleted it."],
  unreadable: [
    "This campaign cannot be read",
    "Part of it is damaged on the server’s disk. The server’s host can bring it back from the home page; then reload this one.",
  ],
  blocked: [
    "The live connection is blocked",
    "The server answers, but something in between does not pass WebSockets. If you host this table, turn on WebSocket upgrades in your proxy.",
  ],
};

/** The table, or why it cannot be shown. */
export function Seated() {
  const status = connection.status.value;
  const trouble = TROUBLES[status];
  // A player who is made the DM keeps the table in sight meanwhile.
  const ready = useRef(false);
  ready.current ||= currentSeat.value !== null && (!isDm() || dmPartsFetched.value);
  if (trouble) return <SplashPage title={trouble[0]} text={trouble[1]} homeLink />;
  if (ready.current) return <Shell />;
  if (status === "connecting" || currentSeat.value) return <SplashPage title="Taking your seat…" />;
  return (
    <SplashPage
      title="Looking for the table…"
      text="The server isn't answering yet. This page keeps trying."
    />
  );
}
