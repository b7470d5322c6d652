// What a person does with the controls, and the checks that every screen must pass.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** A button whose name starts with these words. */
export function button(within, name) {
  return within.getByRole("button", { name: new RegExp(`^${name.replace(/[^\w ]/g, "\\$&")}`) });
}

export const press = (within, name) => button(within, name).click();

export const dialog = (page) => page.getByRole("dialog").last();

/** Goes to a page by the bar, or by way of "More". */
export async function visit(page, title) {
  const name = new RegExp(`^${title}`);
  const bar = page.getByRole("navigation");
  await expect(bar).toBeVisible();
  if ((await bar.getByRole("link", { name }).count()) > 0) await bar.getByRole("link", { name }).click();
  else {
    await press(bar, "More");
    await dialog(page).getByRole("link", { name }).click();
  }
  await expect(page.getByRole("heading", { level: 1, name })).toBeAttached();
}

export const hand = (page) => page.getByRole("group", { name: /\d+ of \d+ cards/ });

/** Aims, taps the cards by name, and lays them. */
export async function lay(page, target, cards) {
  await page.getByLabel("Target", { exact: true }).fill(target);
  for (const card of cards) await press(hand(page), card);
  await press(page, "Lay the asterism");
}

/** What a screen reader has just been told. */
export const announcements = (page) => page.getByRole("log", { name: "Announcements" });

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/**
 * Holds the screen as it stands to WCAG 2.2 AA, and to fitting a width of 320 px.
 * With SCREENSHOTS set to a folder, it also saves a picture there.
 */
export async function checkScreen(page, name) {
  await expect(page.getByText("One moment…")).toHaveCount(0);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });

  const unstuck = await page.evaluateHandle(unstickBars);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ runOnly: WCAG_22_AA, resultTypes: ["violations"] })
    .analyze();
  await unstuck.evaluate((bars) => {
    for (const bar of bars) bar.style.position = "";
  });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, `${name}: accessibility`).toEqual([]);

  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: size.height });
  await expect
    .configure({ soft: true, timeout: 5000 })
    .poll(() => page.evaluate(stickingOut), { message: `${name}: at 320 px` })
    .toEqual([]);
  await page.setViewportSize(size);
}

/** Runs in the page. Otherwise axe would call a control too small whenever it is half scrolled under a bar. */
function unstickBars() {
  const bars = [...document.querySelectorAll("body *")].filter(
    (part) => getComputedStyle(part).position === "sticky",
  );
  for (const bar of bars) bar.style.position = "static";
  return bars;
}

/** Runs in the page. The shell clips what overflows, so the scroll width alone would show nothing. */
function stickingOut() {
  const outside = (element) => {
    const { left, right, width } = element.getBoundingClientRect();
    return width > 1 && (left < -1 || right > 321);
  };
  const parts = document.querySelectorAll("a, button, input, select, p, h1, h2, h3, td, .card, .panel");
  const names = [...parts].filter(outside).map((element) => element.outerHTML.slice(0, 120));
  return document.documentElement.scrollWidth > 320 ? ["the page scrolls sideways", ...names] : names;
}
