// `./run pictures` plays a scene, and photographs it for the README.
import { join } from "node:path";
import { button, lay, press } from "../browser/support/controls.mjs";
import { CARDS, THORN_WHIP } from "../browser/support/druid.mjs";
import { expect, test } from "../browser/support/table.mjs";
import { root } from "../server/support/server.mjs";

async function framed(page) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  const picture = (await page.screenshot()).toString("base64");
  return `<img src="data:image/png;base64,${picture}" style="border: 2px solid #4a4080; border-radius: 18px">`;
}

test("the DM's table, beside a player's phone a moment later", async ({ table }) => {
  await table.found();
  const maggie = await table.player("Maggie", { class: "druid", level: 3 });
  await table.deal(maggie, [...CARDS, "magician", "star", "queen-of-wands", "six-of-cups"]);
  const others = [];
  for (const [name, calling] of Object.entries({ "Brother Oswin": "cleric", Pell: "bard", Nyx: "warlock" })) {
    others.push(await table.campaign.addCaster(name, { class: calling, level: 3 }));
  }
  const [, pell, nyx] = others;

  const say = (text) => table.dm.do("chat.say", { text });
  await say("The bell tolls again, under the water.");
  await pell.client.do("chat.say", { text: "I vote that we were never here." });
  await say("Something in a sexton's coat climbs out of the millpond, and it has the rope in its hands.");
  await pell.client.do("test.draw", { character: pell.character, attribute: "dex" });
  await pell.client.do("dice.roll", { dice: "2d6+1" });
  await nyx.client.do("chat.say", { text: "Maggie, try the cards from the almanac!" });

  const dm = await table.sit(table.campaign.dm);
  await maggie.reload();
  await lay(maggie, "the drowned sexton", THORN_WHIP);
  await expect(button(dm, "Reveal to Maggie")).toBeVisible();
  const laptop = await framed(dm);
  await press(dm, "Reveal to Maggie");
  await expect(button(maggie, "Let it go")).toBeVisible();
  const phone = await framed(maggie);

  const sheet = await table.browse({ viewport: { width: 1902, height: 948 } });
  await sheet.setContent(
    `<body style="display: flex; align-items: center; justify-content: space-evenly; height: 100vh; margin: 0; background: #090719">${laptop}${phone}</body>`,
  );
  await sheet.screenshot({ path: join(root, "docs/images/table.jpg"), quality: 88 });
});
