// A person at a window of WebKitGTK, driven over WebDriver. Playwright drives only its own patched WebKit.
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { launch, scratchFolder } from "../server/support/server.mjs";
import { eventually } from "../server/support/wait.mjs";
import { faults } from "./watched.mjs";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
/** The page has changed under the hand, so the control is looked for again. */
const PASSING = /^(stale element|no such element|element click intercepted|element not interactable)/;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A home whose theme lets the browser's toolbar, and so its window, be as narrow as a phone. */
function ownHome() {
  const home = scratchFolder();
  mkdirSync(join(home, "gtk-3.0"));
  writeFileSync(join(home, "gtk-3.0/gtk.css"), "* { min-width: 0; padding: 0; margin: 0; }");
  return { XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home };
}

/** Runs in the page: the first control on top whose name starts with these words. */
function findControl(selector, name) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  // Not `control.labels`: WebKitGTK 2.50 can abort when it collects such a list.
  const labelOf = (control) => control.closest("label") ?? top.querySelector(`label[for="${control.id}"]`);
  const nameOf = (control) => control.ariaLabel ?? (labelOf(control) ?? control).textContent;
  const found = [...top.querySelectorAll(selector)].find(
    (control) => nameOf(control).trim().startsWith(name) && control.getClientRects().length > 0,
  );
  if (!found || found.matches("[data-tapped], [data-slid], [aria-disabled]")) return null;
  found.scrollIntoView({ block: "center" });
  return found;
}

export class Person {
  #driver;
  #address;

  /** Opens a browser of their own, which closes when `test` ends. */
  static async arrive(test, size, proxy) {
    const person = new Person();
    const port = await freePort();
    person.#driver = launch([`--port=${port}`], { program: "WebKitWebDriver", env: ownHome() });
    person.#address = `http://127.0.0.1:${port}`;
    await eventually("WebKitWebDriver to start", () => person.#call("GET", "status").catch(() => false));
    const args = ["--automation", `--proxy=${proxy}`];
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { args } } };
    const { sessionId } = await person.#call("POST", "session", { capabilities });
    person.#address += `/session/${sessionId}`;
    test.after(async () => {
      await fetch(person.#address, { method: "DELETE" });
      person.#driver.child.kill();
    });
    await person.resize(size);
    return person;
  }

  async #call(method, path, body) {
    const answer = await fetch(`${this.#address}/${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${value.error}: ${value.message} (${path})\n${this.#driver.stderr}`);
    return value;
  }

  run(code, ...args) {
    return this.#call("POST", "execute/sync", { script: `return (${code})(...arguments)`, args });
  }

  /** Sets the size of the page, without the window's toolbar. */
  async resize({ width, height }) {
    const toolbar = await this.run(() => outerHeight - innerHeight);
    await this.#call("POST", "window/rect", { width, height: height + toolbar });
    await eventually(`a page ${width} px wide`, async () => (await this.run(() => innerWidth)) === width);
  }

  open(url) {
    return this.#call("POST", "url", { url });
  }

  reload() {
    return this.#call("POST", "refresh", {});
  }

  text() {
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
    return this.run(() => document.body.innerText);
  }

  /** As `eventually`, but a failure tells what was on the screen. */
  async until(what, probe) {
    try {
      return await eventually(what, probe);
    } catch (error) {
      throw new Error(
        [error.message, ...(await this.run(faults)), "The page says:", await this.text()].join("\n"),
      );
    }
  }

  sees(pattern) {
    return this.until(pattern, async () => pattern.test(await this.text()));
  }

  seesNo(pattern) {
    return this.until(`${pattern} to go`, async () => !pattern.test(await this.text()));
  }

  #use(selector, name, action, body) {
    return this.until(`“${name}”`, async () => {
      const control = await this.run(findControl, selector, name);
      if (!control) return false;
      return this.#call("POST", `element/${control[ELEMENT]}/${action}`, body).then(
        () => true,
        (error) => (PASSING.test(error.message) ? false : Promise.reject(error)),
      );
    });
  }

  press(name, among = "button, a, summary, [type=radio], [type=checkbox]") {
    return this.#use(among, name, "click", {});
  }

  async fill(label, text) {
    await this.#use("input, textarea", label, "click", {});
    await this.run(() => document.activeElement.select());
    await this.#use("input, textarea", label, "value", { text });
  }

  /** Gives a file to the chooser that `selector` finds. */
  async choose(path, selector) {
    const input = await this.until("a file chooser", () =>
      this.run((one) => document.querySelector(one), selector),
    );
    await this.#call("POST", `element/${input[ELEMENT]}/value`, { text: path });
  }

  async photograph(path) {
    writeFileSync(path, await this.#call("GET", "screenshot"), "base64");
  }
}
