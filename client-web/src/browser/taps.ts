// A thumb often taps twice, and the server can answer in between. For half a second after a tap, the control
// that acted ignores another, and so does any control that has come to lie under the finger.
import "./taps.css";

const SAME_TAP_MS = 500;
const CONTROLS = "button, a, summary, input, select, textarea";

interface Tap {
  control: HTMLElement;
  acted: boolean;
  /** Stops looking for what slides under the finger, once that finger is known to be elsewhere. */
  lookAway: () => void;
}

/** Those of the last half second, the latest last. */
let taps: Tap[] = [];

const controlOf = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element ? (target.closest("label") ?? target.closest<HTMLElement>(CONTROLS)) : null;

/** Says that the latest tap has done something which a second must not do again. */
export function tapActed(): void {
  const tap = taps.at(-1);
  if (!tap) return;
  tap.acted = true;
  tap.control.dataset.tapped = "";
}

/** Takes every other control at this point out of the pointer's reach, as it comes there. */
function watchPoint(x: number, y: number, tapped: HTMLElement) {
  const slid = new Set<HTMLElement>();
  let frame = 0;
  function look() {
    for (const control of document.elementsFromPoint(x, y).map(controlOf)) {
      if (!control || control === tapped) continue;
      control.dataset.slid = "";
      slid.add(control);
    }
  }
  function eachFrame() {
    look();
    frame = requestAnimationFrame(eachFrame);
  }
  // A slow phone may hand over the next tap before it draws the next frame.
  const changes = new MutationObserver(look);
  changes.observe(document.body, { childList: true, subtree: true });
  frame = requestAnimationFrame(eachFrame);
  return {
    slid,
    lookAway() {
      changes.disconnect();
      cancelAnimationFrame(frame);
    },
  };
}

function click(event: MouseEvent): void {
  const control = controlOf(event.target);
  if (!control) return;
  if (taps.some((tap) => tap.acted && tap.control === control)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  // A click by key or script has no finger.
  const watch = event.detail > 0 ? watchPoint(event.clientX, event.clientY, control) : undefined;
  const tap = { control, acted: false, lookAway: () => watch?.lookAway() };
  taps.push(tap);
  setTimeout(() => {
    tap.lookAway();
    for (const each of watch?.slid ?? []) delete each.dataset.slid;
    taps = taps.filter((other) => other !== tap);
    if (!taps.some((other) => other.acted && other.control === control)) delete control.dataset.tapped;
  }, SAME_TAP_MS);
}

export function guardTaps(): void {
  addEventListener("click", click, true);
  addEventListener("pointerdown", ({ target }) => {
    if (controlOf(target)) for (const tap of taps) tap.lookAway();
  });
  // Whoever has typed something since means to send again.
  addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType) for (const tap of taps) tap.acted = false;
  });
}

/** As a tap, for a key: the function that it gives is true unless it was so within the last half second. */
export function oncePerTap(): () => boolean {
  let last = -Infinity;
  return () => {
    if (performance.now() - last < SAME_TAP_MS) return false;
    last = performance.now();
    return true;
  };
}
