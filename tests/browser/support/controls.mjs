// What a person does with the controls.
import { expect } from "@playwright/test";

/** A button whose name starts with these words. */
export function button(within, name) {
  return within.getByRole("button", { name: new RegExp(`^${name.replace(/[^\w ]/g, "\\$&")}`) });
}

/** A tap of its own: it waits out the half second in which a second tap is the same as the first. */
export async function press(within, name) {
  const control = button(within, name);
  await expect(control).not.toHaveAttribute("data-tapped");
  await control.click();
}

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

/** Goes to the settings, and unfolds every question. */
export async function openSettings(page) {
  await visit(page, "Settings");
  await expect(page.getByText("What do we play?")).toBeVisible();
  await expect(page.getByText("One moment…")).toHaveCount(0);
  await page.locator("details.question").evaluateAll((all) => {
    for (const question of all) question.open = true;
  });
}

/** One of the DM's moves, from the list of them all. */
export async function move(page, name) {
  await press(page, "All moves");
  await press(page.getByRole("dialog", { name: "All moves" }), name);
}

/** `kind` is "Short" or "Long". */
export async function beginRest(page, kind) {
  await move(page, "Take a rest");
  await press(page, `${kind} rest`);
}

/** One of the DM's rarer rulings on the pending cast. */
export async function rule(page, name) {
  await page.getByText("Other rulings").click();
  await press(page, name);
}

/** The link that leads a player to whatever waits for them on another page or tab. */
export const summons = (page, name) => page.getByRole("link", { name, exact: true });

export const hand = (page) => page.getByRole("group", { name: /\d+ of \d+ cards/ });

/** Aims, taps the cards by name, and lays them. */
export async function lay(page, target, cards) {
  await page.getByLabel("Target", { exact: true }).fill(target);
  for (const card of cards) await press(hand(page), card);
  await press(page, "Lay the asterism");
}

/** What a screen reader has just been told. */
export const announcements = (page) => page.getByRole("log", { name: "Announcements" });
