import { useEffect, useState } from "preact/hooks";

type Wakefulness = "awake" | "needs a tap" | "refused";

/**
 * Keeps the screen from sleeping, and says whether it could. Plain HTTP has no such lock, Safari grants it only
 * after a tap, and it lapses whenever the tab is hidden.
 */
export function useWakeLock(): Wakefulness {
  const [state, setState] = useState<Wakefulness>(navigator.wakeLock ? "awake" : "refused");
  useEffect(() => {
    if (!navigator.wakeLock) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (old: typeof lock) => old?.then((held) => held?.release());
    function hold(event?: Event) {
      if (document.hidden) return;
      release(lock);
      lock = navigator.wakeLock.request("screen").catch(() => undefined);
      lock.then((held) => setState(held ? "awake" : event?.type === "click" ? "refused" : "needs a tap"));
    }
    hold();
    const occasions = ["visibilitychange", "click"];
    for (const occasion of occasions) document.addEventListener(occasion, hold);
    return () => {
      for (const occasion of occasions) document.removeEventListener(occasion, hold);
      release(lock);
    };
  }, []);
  return state;
}
