// A control that goes away takes the focus with it, and a screen reader would start again from the top.

/** What holds the focus only for want of the control that had it. */
let standIn: Element | undefined;

export const isFocusAdrift = (): boolean =>
  document.activeElement === document.body || document.activeElement === standIn;

function standInFor(part: HTMLElement): boolean {
  const borrows = !part.hasAttribute("tabindex") && part.tabIndex < 0;
  const giveBack = () => borrows && part.removeAttribute("tabindex");
  if (borrows) part.tabIndex = -1;
  part.focus({ preventScroll: true });
  if (document.activeElement !== part) {
    giveBack();
    return false;
  }
  standIn = part;
  part.addEventListener("blur", giveBack, { once: true });
  return true;
}

/** Gives a way back to where the focus is now: to that control, or else to the nearest thing around it that is left. */
export function markFocus(): () => void {
  const control = document.activeElement;
  const around: HTMLElement[] = [];
  for (let part = control?.parentElement; part?.closest("main, dialog"); part = part.parentElement)
    around.push(part);
  return () => {
    if (control instanceof HTMLElement && control.isConnected) control.focus();
    else
      [...around, ...document.querySelectorAll("main")].some((part) => part.isConnected && standInFor(part));
  };
}

export function keepFocus(): void {
  let last: { control: Element | null; goBack: () => void } | undefined;
  document.addEventListener("focusin", () => {
    last = { control: document.activeElement, goBack: markFocus() };
  });
  new MutationObserver(() => {
    if (!last || last.control?.isConnected) return;
    const { goBack } = last;
    last = undefined;
    if (document.hasFocus() && document.activeElement === document.body) goBack();
  }).observe(document.body, { childList: true, subtree: true });
}
