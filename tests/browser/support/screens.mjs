// The checks that every screen must pass.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { DESKTOP, expect, PHONE } from "./table.mjs";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const NARROWEST = 320;

/**
 * Holds the screen as it stands to WCAG 2.2 AA, and to fitting a width of 320 px.
 * With SCREENSHOTS set to a folder, it also saves a picture there at each size.
 */
export async function checkScreen(page, name) {
  await expect(page.getByText("One moment…")).toHaveCount(0);
  expect.soft(await violationsOn(page), `${name}: accessibility`).toEqual([]);

  const size = page.viewportSize();
  await resize(page, { width: NARROWEST, height: size.height });
  await expect
    .configure({ soft: true })
    .poll(() => stickingOutOf(page), { message: `${name}: at ${NARROWEST} px` })
    .toEqual([]);
  if (process.env.SCREENSHOTS) await photograph(page, `${process.env.SCREENSHOTS}/${name}`);
  await resize(page, size);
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

/** The shell clips what overflows, so the scroll width alone would show nothing. */
export const stickingOutOf = (page) =>
  page.evaluate((edge) => {
    const outside = (element) => {
      const { left, right, width } = element.getBoundingClientRect();
      return width > 1 && (left < -1 || right > edge + 1);
    };
    const parts = document.querySelectorAll("a, button, input, select, p, h1, h2, h3, td, .card, .panel");
    const names = [...parts].filter(outside).map((element) => element.outerHTML.slice(0, 120));
    return document.documentElement.scrollWidth > edge ? ["the page scrolls sideways", ...names] : names;
  }, NARROWEST);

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
