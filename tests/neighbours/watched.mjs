// WebKit's WebDriver tells nothing of a page's errors, so the page is made to keep them.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, scratchFolder } from "../server/support/server.mjs";

function keepFaults() {
  const note = (fault) => {
    sessionStorage.faults = JSON.stringify([...JSON.parse(sessionStorage.faults ?? "[]"), String(fault)]);
  };
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) =>
    note(`${event.violatedDirective} ${event.blockedURI}`),
  );
  console.error = note;
}

/** A copy of the built client, whose pages first run the script above. */
export function watchedClient() {
  const folder = scratchFolder();
  cpSync(join(root, "build/client"), folder, { recursive: true });
  writeFileSync(join(folder, "assets/watch.js"), `(${keepFaults})()`);
  const page = join(folder, "index.html");
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace("<script", '<script src="assets/watch.js"></script>$&'),
  );
  return folder;
}

/** Runs in the page: its script errors, unhandled rejections and CSP violations, through any reloads. */
export const faults = () => JSON.parse(sessionStorage.faults ?? "[]");
