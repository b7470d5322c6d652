// The group's own card pictures.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { scratchFolder } from "../server/support/server.mjs";
import { button, dialog, hand, openSettings, press } from "./support/controls.mjs";
import { choose, fileOf } from "./support/files.mjs";
import { referenceFolder } from "./support/reference.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, PHONE, test } from "./support/table.mjs";

/** A white PNG, on which a pale label would vanish. */
async function picture(page, width, height) {
  const url = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement("canvas"), size);
      Object.assign(canvas.getContext("2d"), { fillStyle: "#fff" }).fillRect(0, 0, size.width, size.height);
      return canvas.toDataURL();
    },
    { width, height },
  );
  return Buffer.from(url.split(",")[1], "base64");
}

const pictured = async (table) =>
  (await table.campaign.dm.ask("GET", "art")).cards.map(({ card }) => card).sort();
const cardFor = (dm, name) => dm.getByLabel(`The card for ${name}`, { exact: true });

test("a zip of pictures is matched, mended and scaled, and reaches a player's hand", async ({ table }) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid" });
  await table.deal(maggie, ["hermit", "strength", "five-of-wands"]);
  const png = await picture(dm, 750, 1050);
  const zip = zipSync({
    "My deck/09 The Hermit.png": png,
    "My deck/scan.png": png,
    "My deck/torn.png": png.subarray(0, 20),
    "My deck/tower.svg": Buffer.from("<svg/>"),
    "My deck/sun.tif": Buffer.from("II*\0"),
    "__MACOSX/My deck/._sun.png": png,
  });
  await openSettings(dm);
  await choose(button(dm, "Choose a zip"), fileOf("deck.zip", zip));
  await expect(dialog(dm)).toContainText("1 picture matched. 1 has no card yet.");
  await expect(dialog(dm)).toContainText("Could not be read as a picture: My deck/torn.png");
  await expect(dialog(dm)).toContainText("TIFF cannot be read here. Save as JPEG or PNG: My deck/sun.tif");
  await cardFor(dm, "scan.png").selectOption("Five of Wands");
  await press(dm, "Use 2 pictures");
  await expect(dm.getByRole("dialog")).toHaveCount(0);
  expect(await pictured(table)).toEqual(["five-of-wands", "hermit"]);

  const hermit = button(hand(maggie), "The Hermit");
  await expect.poll(() => hermit.locator("img").evaluate((image) => image.naturalWidth)).toBe(480);
  await expect(hermit.locator(".card-label")).toHaveText("IX focus");
  // Whatever its shape, no part of a picture is cut off or covered.
  await expect(hermit.locator("img")).toHaveCSS("object-fit", "contain");
  const art = await hermit.locator("img").boundingBox();
  expect(art.y + art.height).toBeCloseTo((await hermit.locator(".card-label").boundingBox()).y, 0);
  await expect(button(hand(maggie), "Five of Wands").locator(".card-label")).toHaveText("5 wands");
  await expect(button(hand(maggie), "Strength").locator("img")).toHaveCount(0);
  await checkScreen(maggie, "own-deck-white-phone");

  await dm.getByText("Your pictures are on 2 cards", { exact: true }).click();
  await press(dm, "Remove the picture of The Hermit");
  await press(dialog(dm), "Remove");
  await expect(hermit.locator("img")).toHaveCount(0);
  expect(await pictured(table)).toEqual(["five-of-wands"]);
});

test("the usual schemes of file names are matched", async ({ table }) => {
  const schemes = {
    "m00.png": "fool",
    "ar08.png": "strength",
    "XIII.png": "death",
    "02-TheHighPriestess.png": "high-priestess",
    "major_arcana_hanged.png": "hanged-man",
    "wheeloffortune.png": "wheel-of-fortune",
    "L'Étoile.png": "star",
    "Sun and Moon Tarot - 3 of Swords.png": "three-of-swords",
    "Cavalier de Deniers.png": "knight-of-pentacles",
    "Pents14.png": "king-of-pentacles",
    "c01.png": "ace-of-cups",
    "swqu.png": "queen-of-swords",
    "Wands/07.png": "seven-of-wands",
    "card back 1.png": "",
    "0 cover.png": "",
  };
  const dm = await table.open({}, PHONE);
  const folder = scratchFolder();
  mkdirSync(join(folder, "Wands"));
  const png = await picture(dm, 30, 50);
  for (const path of Object.keys(schemes)) writeFileSync(join(folder, path), png);
  await openSettings(dm);
  await choose(button(dm, "Choose a folder"), folder);
  for (const [path, card] of Object.entries(schemes))
    await expect(cardFor(dm, path.split("/").at(-1))).toHaveValue(card);

  await cardFor(dm, "ar08.png").selectOption("Death");
  await expect(cardFor(dm, "XIII.png"), "two pictures swap cards").toHaveValue("strength");
  await checkScreen(dm, "own-deck-matches-phone");
});

test("the reference scans are all matched, as a folder and within a zip's folder", async ({ table }) => {
  const folder = referenceFolder("deck-scans");
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid" });
  const zip = zipSync(
    {
      tarot: Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])),
    },
    { level: 0 },
  );
  await openSettings(dm);
  await choose(button(dm, "Choose a zip"), fileOf("scans.zip", zip));
  await expect(dialog(dm)).toContainText("78 pictures matched.");
  await press(dialog(dm), "Close");

  await choose(button(dm, "Choose a folder"), folder);
  await expect(cardFor(dm, "RWS_Tarot_08_Strength.jpg")).toHaveValue("strength");
  await expect(cardFor(dm, "Pents11.jpg")).toHaveValue("page-of-pentacles");
  if (process.env.SCREENSHOTS)
    await dm.screenshot({ path: `${process.env.SCREENSHOTS}/own-deck-matches.png` });
  await press(dm, "Use 78 pictures");
  await expect(dm.getByRole("dialog")).toHaveCount(0);
  expect(await pictured(table)).toHaveLength(78);
  await expect(hand(maggie).locator("img")).toHaveCount(10);
  await checkScreen(maggie, "own-deck-hand-phone");
});
