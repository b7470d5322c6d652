import { hand, press } from "./support/controls.mjs";
import { expect, PHONE, test } from "./support/table.mjs";

test("a player's first load is at most 250 KB, fonts and deck included", async ({ table }) => {
  await table.found();
  const page = await table.browse(PHONE);
  const sizes = [];
  page.on("requestfinished", (request) => sizes.push(request.sizes().catch(() => null)));
  await page.goto(`${table.server.url}c/${table.campaign.id}/#invite=${table.campaign.invite}`);
  await page.getByLabel("Your name").fill("Maggie");
  await press(page, "Take a seat");
  await page.getByLabel("Character name").fill("Maggie");
  await page.getByRole("radio", { name: "Druid" }).check();
  await press(page, "Join the party");
  await expect(hand(page)).toBeVisible();
  await page.evaluate(() => document.fonts.ready);

  const bytes = (await Promise.all(sizes)).reduce(
    (sum, size) => sum + Math.max(0, size?.responseBodySize ?? 0),
    0,
  );
  test.info().annotations.push({ type: "bytes", description: String(bytes) });
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(250_000);
});
