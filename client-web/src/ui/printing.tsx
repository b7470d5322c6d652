// Printing one thing and nothing else: while a printout is in the document, print styles hide the rest.
import { type ComponentChild, render } from "preact";
import "./printing.css";

/** Lays something out for paper but out of sight, so that it can be measured. */
export function layOut(content: ComponentChild): HTMLElement {
  document.querySelector(".printout")?.remove();
  const printout = Object.assign(document.createElement("div"), { className: "printout" });
  document.body.append(printout);
  render(content, printout);
  return printout;
}

export function printOut(printout: HTMLElement): void {
  // Phones report "afterprint" before they have drawn the page, so it stays until the reader moves on.
  addEventListener("hashchange", () => printout.remove(), { once: true });
  print();
}
