import { render } from "preact";
import type { ReadPage } from "@/protocol";
import { confirm } from "@/ui/confirm";
import { LorePage } from "./LorePage";

/** What A4 and Letter both leave inside the usual margins. */
const SHEET_MM = { width: 180, height: 245 };
/** Type of about nine points. */
const SMALLEST = 0.75;
const ZOOMS = [1, 0.95, 0.9, 0.85, 0.8, SMALLEST];

/** Lays the page out at a zoom, and gives its length in sheets. */
function lengthAt(printout: HTMLElement, zoom: number): number {
  printout.style.zoom = String(zoom);
  printout.style.width = `${SHEET_MM.width / zoom}mm`;
  const { width, height } = printout.getBoundingClientRect();
  return height / width / (SHEET_MM.height / SHEET_MM.width);
}

/**
 * Prints one page and nothing else: while the printout is in the document, print styles hide the rest. A long
 * page is set smaller to fit one sheet; if it is longer still, the reader is told first.
 */
export async function printLorePage(page: ReadPage): Promise<void> {
  document.querySelector(".lore-printout")?.remove();
  const printout = Object.assign(document.createElement("div"), { className: "lore-printout" });
  document.body.append(printout);
  render(<LorePage page={page} />, printout);
  if (!ZOOMS.some((zoom) => lengthAt(printout, zoom) <= 1)) {
    const body = `Even in small type it takes about ${Math.ceil(lengthAt(printout, SMALLEST))} sheets.`;
    if (!(await confirm({ title: "Too long for one sheet", body, action: "Print it" })))
      return printout.remove();
  }
  // Phones report "afterprint" before they have drawn the page, so it stays until the reader moves on.
  addEventListener("hashchange", () => printout.remove(), { once: true });
  print();
}
