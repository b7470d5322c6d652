import { visit } from "./support/controls.mjs";
import { layFor } from "./support/druid.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

test("a chime and a mark in the title call whoever must act, and each can be turned off", async ({
  table,
}) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid" });
  await dm.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (at) {
      window.audio = this.context;
      if (this.context.state === "running") window.notes++;
      start.call(this, at);
    };
  });
  const notes = () => dm.evaluate(() => window.notes);
  const [calm, called] = ["The Sunken Choir · Asterism", "● Your move · The Sunken Choir · Asterism"];
  await visit(dm, "Your seat");
  await checkScreen(dm, "attention-desktop");

  let cast = await layFor(table, maggie);
  await expect(dm).toHaveTitle(called);
  await expect(maggie).toHaveTitle(calm);
  await expect.poll(notes).toBe(2);
  await table.dm.do("cast.reveal", { cast });
  await expect(dm).toHaveTitle(calm);
  await expect(maggie).toHaveTitle(called);
  await table.dm.do("cast.void", { cast });

  // As an iPhone does when its screen is locked.
  await dm.evaluate(() => window.audio.suspend());
  cast = await layFor(table, maggie);
  await expect.poll(notes).toBe(4);
  await table.dm.do("cast.void", { cast });
  await expect(dm).toHaveTitle(calm);

  await dm.getByLabel("Play a chime").uncheck();
  cast = await layFor(table, maggie);
  await expect(dm).toHaveTitle(called);
  expect(await notes()).toBe(4);
  await dm.getByLabel("Mark the tab's title").uncheck();
  await expect(dm).toHaveTitle(calm);
  await dm.reload();
  await expect(dm.getByLabel("Play a chime")).not.toBeChecked();
  await expect(dm).toHaveTitle(calm);
});
