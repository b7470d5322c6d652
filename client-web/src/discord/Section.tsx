import { useState } from "preact/hooks";
import { lazy } from "@/shell/lazy";
import { Question } from "@/table/settings/Question";
import { Button } from "@/ui/Button";
import { link } from "./link";

const Channel = lazy(async () => (await import("./Channel")).Channel);

/** A table that does not use Discord sees a sentence and a button, and fetches no more. */
export function Section() {
  const [begun, setBegun] = useState(false);
  return (
    <Question asked="Can the table post to Discord?" covers="Casts, tests and recaps in your channel">
      <p class="muted">
        While you have the table open, it can post to your group’s channel. It posts only what a spectator
        sees.
      </p>
      {begun || link.value ? (
        <Channel />
      ) : (
        <div class="row">
          <Button onClick={() => setBegun(true)}>Connect a channel</Button>
        </div>
      )}
    </Question>
  );
}
