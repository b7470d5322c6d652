// The checks that every screen must pass.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { DESKTOP, expect, PHONE } from "./table.mjs";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const NARROWEST = 320;
const USUAL_TEXT = 16;

/**
 * Holds the screen as it stands to WCAG 2.2 AA, to fitting a width of 320 px, and to fitting a phone at 200% text.
 * With SCREENSHOTS set to a folder, it also saves a picture there at each size.
 */
export async function checkScreen(page, name) {
  await expect(page.getByText("One moment…")).toHaveCount(0);
  expect.soft(await violationsOn(page), `${name}: accessibility`).toEqual([]);

  const size = page.viewportSize();
  const scrolled = await page.evaluate(() => scrollY);
  const fits = (how) =>
    expect
      .configure({ soft: true })
      .poll(() => misfitsOn(page), { message: `${name}: ${how}` })
      .toEqual([]);
  await resize(page, { width: NARROWEST, height: size.height });
  await fits(`at ${NARROWEST} px`);
  await withDoubledText(page, async () => {
    await resize(page, PHONE.viewport);
    await fits("at 200% text");
    await snapshot(page, `${name}.doubled`);
  });
  if (process.env.SCREENSHOTS) await photograph(page, `${process.env.SCREENSHOTS}/${name}`);
  await resize(page, size);
  await page.evaluate((top) => scrollTo({ top }), scrolled);
}

/** By the browser's own setting, which media queries follow, as they do not follow a style on the root. */
export async function withDoubledText(page, look) {
  const browser = await page.context().newCDPSession(page);
  const setText = (standard) => browser.send("Page.setFontSizes", { fontSizes: { standard } });
  await setText(2 * USUAL_TEXT);
  await look();
  await setText(USUAL_TEXT);
  await browser.detach();
}

/** A page hears of its new size in its next frame, and has been drawn for it by the one after. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
}

async function photograph(page, stem) {
  for (const { viewport } of [PHONE, DESKTOP]) {
    await resize(page, viewport);
    await expect(page.getByText("One moment…")).toHaveCount(0);
    await page.screenshot({ path: `${stem}.${viewport.width}.png` });
  }
}

export async function violationsOn(page) {
  for (const frame of page.frames())
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(AXE);
  return page.evaluate(async () => {
    // Otherwise axe would call a control too small whenever it happens to be half scrolled under a bar.
    const bars = [...document.querySelectorAll("body :not(svg *)")].filter(
      (part) => getComputedStyle(part).position === "sticky",
    );
    for (const bar of bars) bar.style.position = "static";
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await window.axe.run({
      runOnly,
      resultTypes: ["violations"],
      selectors: false,
      preload: false,
    });
    for (const bar of bars) bar.style.position = "";
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  });
}

/** What sticks out of the screen, or is cut off. */
export const misfitsOn = (page) =>
  page.evaluate((edge) => {
    // The shell clips what overflows, so the scroll width alone would show nothing.
    const sticksOut = (part) => {
      const { left, right, width } = part.getBoundingClientRect();
      return width > 1 && (left < -1 || right > edge + 1);
    };
    const isCutOff = (part) => {
      if (part.clientHeight <= 1 || part.scrollHeight <= part.clientHeight + 4) return false;
      // Clamped lines end in an ellipsis, on purpose.
      const { overflowY, webkitLineClamp } = getComputedStyle(part);
      return /hidden|clip/.test(overflowY) && webkitLineClamp === "none" && part.textContent.trim() !== "";
    };
    const found = (fault, selector, test) =>
      [...document.querySelectorAll(selector)]
        .filter(test)
        .map((part) => `${fault}: ${part.outerHTML.slice(0, 120)}`);
    return [
      ...(document.documentElement.scrollWidth > edge ? ["the page scrolls sideways"] : []),
      ...found("sticks out", "a, button, input, select, p, h1, h2, h3, td, .card, .panel, .tag", sticksOut),
      ...found("cut off", "body :not(.card, .card *, svg, svg *)", isCutOff),
    ];
  }, page.viewportSize().width);

/** Holds that all of each part shows without scrolling, and that no bar lies over it. */
export async function inSight(...parts) {
  for (const part of parts) {
    const shows = () =>
      part.evaluate((element) => {
        const { left, width, top, bottom } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) =>
          element.contains(document.elementFromPoint(left + width / 2, y)),
        );
      });
    await expect.poll(shows, { message: `${part} is in sight` }).toBe(true);
  }
}

/** With SCREENSHOTS set to a folder, saves a picture there at the page's own size. */
export const snapshot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
