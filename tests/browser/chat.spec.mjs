import { chronicle, lines, say } from "./support/chronicle.mjs";
import { dialog, press, visit } from "./support/controls.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

test("players chat and roll, and whispers and secret rolls reach only the DM", async ({ table }) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid" });
  const pell = await table.player("Pell", { class: "bard" });
  await visit(maggie, "Chronicle");

  await say(maggie, "I <i>open</i> the door.");
  await expect(lines(dm).first()).toHaveText("Maggie I <i>open</i> the door.");
  await expect(pell.locator(".toasts")).toContainText("Maggie: “I <i>open</i> the door.”");
  await say(maggie, "I pocket the gem.", "Whisper to the DM");
  await expect(lines(dm).first()).toHaveText("Maggie whispers to you I pocket the gem.");
  await say(maggie, "/ш dm And the key.");
  await expect(maggie.locator(".toasts")).toContainText("Not sent.");
  await say(maggie, "/w gm And the key.", "To all");
  await expect(lines(dm).first()).toHaveText("Maggie whispers to you And the key.");
  await say(maggie, "/sroll d20", "Whisper to the DM");
  await expect(lines(dm).first()).toContainText("Maggie secretly rolls");
  await say(maggie, "/roll 8d1000+");
  await expect(maggie.getByLabel("Message")).toHaveValue("/roll 8d1000+");
  await say(maggie, "/roll 8d6+3");
  await expect(lines(dm).first()).toContainText("Maggie rolls 8d6+3");
  const [, ...numbers] = (await lines(dm).first().innerText())
    .split("8d6+3")
    .flatMap((part, at) => (at ? part.match(/\d+/g) : [part]));
  expect(numbers.slice(0, 8).reduce((sum, face) => sum + Number(face), 3)).toBe(Number(numbers[8]));

  await say(dm, "She took something.", "Whisper to Pell");
  await expect(pell.getByRole("link", { name: /Chronicle.*waiting for you/ })).toBeVisible();
  await checkScreen(dm, "talk-desktop");
  await visit(pell, "Chronicle");
  await expect(lines(pell).first()).toContainText("whispers to you She took something.");
  await expect(lines(pell).first().locator(".talk-badge")).toHaveText("DM");
  await expect(chronicle(pell)).not.toContainText(/gem|the key|secretly/);
  await press(maggie, "Roll dice");
  await checkScreen(maggie, "dice-phone");
  await press(dialog(maggie), "Roll a d12");
  await expect(lines(maggie).first()).toContainText(/rolls 1?d12/);
  await expect(chronicle(maggie)).not.toContainText("took something");
  await checkScreen(maggie, "talk-phone");
});
