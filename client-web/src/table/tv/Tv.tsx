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
import { useWakeLock } from "./useWakeLock";
import "./tv.css";

const ADVICE = {
  "needs a tap": "Tap to keep this screen awake.",
  refused: "This screen may go to sleep. Turn that off in its own settings.",
};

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
  const wakefulness = useWakeLock();
  const full = useFullScreen();
  return (
    <div class="tv">
      <header class="tv-head">
        <p class="tv-title">
          <bdi>{view.campaign.name}</bdi>
        </p>
        {!full && (
          <div class="row">
            {wakefulness !== "awake" && <p class="muted small">{ADVICE[wakefulness]}</p>}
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
