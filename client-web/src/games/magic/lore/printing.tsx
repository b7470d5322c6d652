import type { ReadPage } from "@/protocol";
import { confirm } from "@/ui/confirm";
import { layOut, printOut } from "@/ui/printing";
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

/** A long page is set smaller to fit one sheet; if it is longer still, the reader is told first. */
export async function printLorePage(page: ReadPage): Promise<void> {
  const printout = layOut(<LorePage page={page} />);
  if (!ZOOMS.some((zoom) => lengthAt(printout, zoom) <= 1)) {
    const body = `Even in small type it takes about ${Math.ceil(lengthAt(printout, SMALLEST))} sheets.`;
    if (!(await confirm({ title: "Too long for one sheet", body, action: "Print it" })))
      return printout.remove();
  }
  printOut(printout);
}
