import { writeFileSync } from "node:fs";
import { give, thornWhip } from "../server/support/campaign.mjs";
import { button, openSettings, press, visit } from "./support/controls.mjs";
import { ADDRESS, TOKEN, test } from "./support/discord.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect } from "./support/table.mjs";

const section = (page) => page.getByRole("group", { name: "Can the table post to Discord?" });
const linkOf = async (table) => (await table.campaign.dm.ask("GET", "discord")).link;

async function paste(page, address) {
  await page.getByLabel("Webhook address").fill(address);
  await press(page, "Connect and send a test");
}

async function connect(page) {
  await openSettings(page);
  await press(page, "Connect a channel");
  await paste(page, ADDRESS);
  await expect(button(page, "Disconnect")).toBeVisible();
}

/** Waits until a page that is being opened has asked for news. */
async function looking(page, open) {
  const asked = page.waitForResponse(/api\/discord\/news/);
  await open();
  await asked;
}

async function cast({ dm }, { character }, aim, spell) {
  await give(dm, character, Object.values(thornWhip));
  const { view } = await dm.do("cast.begin", { character, ...aim, ...thornWhip });
  await dm.do("cast.reveal", { cast: view.casts[0].id, spell });
  await dm.do("cast.complete", { cast: view.casts[0].id });
}

const roll = (table, label) => table.dm.do("dice.roll", { dice: `d20 ${label}` });
const labels = (discord) => discord.lines.flatMap((line) => line.match(/roll-\w+/) ?? []);

test("one paste connects a channel, which hears what the DM picks and a spectator knows", async ({
  table,
  discord,
}) => {
  await table.found({ discoveries: "caster" });
  const mira = await table.campaign.addCaster("@everyone **Mira**");
  const page = await table.sit(table.campaign.dm);
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  await openSettings(page);
  await expect(button(page, "Connect a channel")).toBeVisible();
  expect(await fetched()).not.toMatch(/posting|Channel/);
  await press(page, "Connect a channel");
  await paste(page, ADDRESS.replace("discord.com", "discord.com.example.org"));
  await expect(section(page).getByRole("alert")).toContainText("A webhook’s address looks like");
  await paste(page, `${ADDRESS}x`);
  await expect(section(page).getByRole("alert")).toContainText("Discord knows no such webhook");
  expect(await linkOf(table)).toBeUndefined();
  await checkScreen(page, "discord-paste");
  await paste(page, ` ${ADDRESS.replace("discord.com", "canary.discordapp.com")}\n`);
  await section(page).getByLabel("Rests").click();
  await expect.poll(async () => (await linkOf(table))?.posts).toEqual(["spells", "tests", "rolls", "turns"]);
  expect(discord.lines).toEqual(["The table of The Sunken Choir will post here."]);
  expect(await fetched()).toMatch(/Channel/);
  await section(page).scrollIntoViewIfNeeded();
  await checkScreen(page, "discord-linked");

  const { dm } = table;
  await dm.do("rest.begin", { kind: "short" });
  await dm.do("rest.end");
  await dm.do("list.edit", { asterisms: [thornWhip], spell: "Moonbeam", note: "SECRET note" });
  await mira.client.do("chat.say", { text: "SECRET whisper", to: table.campaign.dm.id });
  await mira.client.do("chat.say", { text: "table talk" });
  await mira.client.do("dice.roll", { dice: "d20 SECRET", secret: true });
  await dm.do("test.draw", { score: 12, reason: "SECRET", secret: true });
  await dm.do("npc.cast", { caster: "SECRET lich", spell: "Fireball", secret: true });
  await cast(table, mira, { target: "[him](https://example.org)" });
  await dm.do("npc.cast", { caster: "The hag", spell: "Fireball", withheld: true });
  await dm.do("test.draw", { score: 12, reason: "a leap" });
  await dm.do("foe.add", { name: "SECRET stalker", hidden: true });
  await dm.do("fight.begin");
  await dm.do("fight.join", { fighter: mira.character, initiative: -5 });
  await dm.do("fight.advance");
  await dm.do("undo");
  await roll(table, "roll-last");
  await expect.poll(() => labels(discord)).toEqual(["roll-last"]);

  const name = "@\u200beveryone \\*\\*Mira\\*\\*";
  const heard = discord.lines.join("\n");
  expect(heard).not.toMatch(/SECRET|Moonbeam|Fireball|table talk|rest/);
  expect(heard).toContain("a leap");
  expect(discord.lines).toContain(`Round 1: ${name}'s turn.`);
  expect(discord.lines).toContain(`The DM takes back: Round 2: ${name}'s turn.`);
  const [spell, npc, ...others] = discord.messages.filter(({ files }) => files.length > 0);
  expect(spell.content).toContain(`${name} casts a spell at \\[him\\](https\\://example\\.org).`);
  expect([npc.content, others]).toEqual([expect.stringContaining("The hag"), []]);
  expect(spell.attachments[0].description.replaceAll(" (inverted)", "")).toBe(
    "The Hermit, Strength, Five of Wands",
  );
  expect(spell.files[0].toString("latin1", 1, 4)).toBe("PNG");
  expect(spell.files[0]).not.toEqual(npc.files[0]);
  expect(discord.messages.filter(({ pings, flags }) => pings || flags !== 4)).toEqual([]);
  if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/discord-cards.png`, spell.files[0]);

  const { began } = await table.campaign.dm.query("evening");
  await dm.do("evening.note", { evening: began, shared: false, text: "SECRET plan" });
  await dm.do("evening.note", { evening: began, shared: true, text: `# We won\n${"*".repeat(1500)}` });
  await cast(table, mira, { target: "him" }, "Fireball");
  await expect.poll(() => discord.lines.at(-1)).toContain("casts a spell at him");
  discord.reset();
  await press(page, "The evening’s recap");
  await press(page, "Post to Discord");
  await expect(page.getByText("Posted.").first()).toBeVisible();
  expect(discord.lines.slice(0, 2)).toEqual([expect.stringMatching(/^\*\*The Sunken Choir, /), "\\# We won"]);
  expect(discord.lines.at(-1)).toMatch(/^- /);
  expect(discord.lines.join()).not.toMatch(/SECRET|Moonbeam|Fireball/);
  expect(discord.answers).toEqual([200, 200, 200]);
  await checkScreen(page, "discord-recap");
});

test("two browsers, a reload and a restart post each line once, and none of the past", async ({
  table,
  discord,
}) => {
  const first = await table.open();
  await connect(first);
  await first.close();
  await roll(table, "roll-past");
  const pages = [await table.browse(), await table.browse()];
  for (const page of pages)
    await looking(page, () =>
      page.goto(`${table.server.url}c/${table.campaign.id}/#key=${table.campaign.dm.key}`),
    );

  const expected = [];
  async function rollAndWait(...names) {
    for (const name of names) await roll(table, `roll-${name}`);
    expected.push(...names.map((name) => `roll-${name}`));
    await expect.poll(() => labels(discord).sort()).toEqual(expected);
  }
  await rollAndWait("a", "b", "c", "d");
  await pages[1].close();
  await looking(pages[0], () => pages[0].reload());
  await rollAndWait("e");
  await table.crash(pages[0]);
  await rollAndWait("f");
});

test("it waits as a 429 asks, and tells the DM once of an outage or a deleted webhook", async ({
  table,
  discord,
}) => {
  const page = await table.open();
  await connect(page);
  discord.limitNext = 0.5;
  for (const name of ["a", "b", "c"]) await roll(table, `roll-${name}`);
  await expect.poll(() => labels(discord)).toEqual(["roll-a", "roll-b", "roll-c"]);
  expect(discord.answers.filter((status) => status !== 200)).toEqual([429]);

  const warning = page.getByRole("alert");
  discord.down = true;
  await roll(table, "roll-lost");
  await expect(warning).toContainText("Play goes on");
  await checkScreen(page, "discord-down");
  await press(warning, "Got it");
  // The next look begins only once a failure has been dealt with.
  await roll(table, "roll-lost");
  await expect.poll(() => discord.answers.slice(-2)).toEqual([502, 502]);
  await looking(page, () => table.dm.do("chat.say", { text: "Carry on." }));
  await expect(warning).toHaveCount(0);
  discord.down = false;
  await roll(table, "roll-d");
  await expect.poll(() => labels(discord)).toEqual(["roll-a", "roll-b", "roll-c", "roll-d"]);

  discord.deleted = true;
  await roll(table, "roll-lost");
  await expect(warning).toContainText("Discord knows no such webhook");
  await expect(page.getByLabel("Webhook address")).toBeVisible();
  expect(await linkOf(table)).toBeUndefined();
  expect(discord.answers.filter((status) => status === 404)).toHaveLength(1);
  expect(table.server.log).not.toContain(TOKEN);
});

test("a caster copies their spell for Avrae, with its targets", async ({ table }) => {
  await table.found();
  const page = await table.player("Mira");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const { view } = await table.dm.do("foe.add", { name: "Goblin", count: 2 });
  await cast(table, page, { targets: view.foes.map(({ id }) => id) }, "Magic Missile");
  await expect(page.getByRole("heading", { name: "Magic Missile" }).first()).toBeVisible();
  await expect(button(page, "Copy for Avrae")).toHaveCount(0);
  await visit(page, "Your seat");
  await page.getByLabel("Offer “Copy for Avrae”").check();
  await visit(page, "Hand");
  await press(page, "Copy for Avrae");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe('!cast "Magic Missile" -i -t "Goblin 1" -t "Goblin 2"');
  await checkScreen(page, "avrae");
});
