import { useState } from "preact/hooks";
import { lazy } from "@/shell/lazy";
import { Button } from "@/ui/Button";
import { link } from "./link";

const Channel = lazy(async () => (await import("./Channel")).Channel);

/** A table that does not use Discord sees a sentence and a button, and fetches no more. */
export function Section() {
  const [begun, setBegun] = useState(false);
  return (
    <section class="panel stack" aria-label="Discord">
      <h2>Discord</h2>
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
    </section>
  );
}
