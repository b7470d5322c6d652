import { useEffect, useState } from "preact/hooks";
import { goTo } from "@/shell/route";
import { Slot } from "@/shell/Slot";
import { view } from "@/store/view";
import { ChronicleLines } from "@/table/chronicle/Chronicle";
import { Party } from "@/table/stage/Party";
import { Stage } from "@/table/stage/Stage";
import { Button } from "@/ui/Button";
import { Column } from "@/ui/Column";
import { Fitted } from "./Fitted";
import "./tv.css";

/** Keeps the screen from sleeping, where the browser allows it. The lock lapses whenever the tab is hidden. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}

function useFullScreen(): boolean {
  const [full, setFull] = useState(false);
  useEffect(() => {
    const update = () => setFull(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", update);
    return () => document.removeEventListener("fullscreenchange", update);
  }, []);
  return full;
}

/** The public table, sized to be read from across a room. */
export function Tv() {
  useWakeLock();
  const full = useFullScreen();
  return (
    <div class="tv">
      <header class="tv-head">
        <p class="tv-title">
          <bdi>{view.campaign.name}</bdi>
        </p>
        {!full && (
          <div class="row">
            {document.fullscreenEnabled && (
              <Button kind="quiet" onClick={() => document.documentElement.requestFullscreen()}>
                Full screen
              </Button>
            )}
            <Button kind="quiet" onClick={() => goTo("table")}>
              Leave
            </Button>
          </div>
        )}
      </header>
      <div class="tv-stage">
        <Fitted>
          <Stage />
        </Fitted>
      </div>
      <Column title="Party">
        <Fitted>
          <Party />
          <Slot of="table.decks" />
        </Fitted>
      </Column>
      <Column title="Chronicle">
        <ChronicleLines />
      </Column>
    </div>
  );
}
