// An evening in the engine of an iPhone's browser, on plain HTTP as on a home's Wi-Fi.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { zipSync } from "fflate";
import { workbook } from "../browser/support/workbooks.mjs";
import { Campaign, give } from "../server/support/campaign.mjs";
import { png } from "../server/support/images.mjs";
import { Server, scratchFolder } from "../server/support/server.mjs";
import { lanTo } from "./lan.mjs";
import { faults, watchedClient } from "./watched.mjs";
import { Person } from "./webdriver.mjs";

const PHONE = { width: 390, height: 664 };
const LAPTOP = { width: 1440, height: 900 };

/** Runs in the page. An iPhone zooms in on a field whose text is under 16 px, and stays zoomed. */
function flaws() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((part) => part.getBoundingClientRect().width > 1);
  const tiny = shown("input:not([type=radio], [type=checkbox], [type=range]), select, textarea").filter(
    (field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16,
  );
  const outside = shown("a, button, input, select, p, h1, h2, h3, .card, .panel").filter((part) => {
    const { left, right } = part.getBoundingClientRect();
    return left < -1 || right > innerWidth + 1;
  });
  const slack = shown("fieldset:has(> legend)").filter(
    (set) => set.getBoundingClientRect().bottom - set.lastElementChild.getBoundingClientRect().bottom > 15,
  );
  return [
    ...slack.map((set) => `too tall: ${set.textContent.slice(0, 40)}`),
    ...tiny.map((field) => `zooms: ${field.outerHTML.slice(0, 120)}`),
    ...outside.map((part) => `sticks out: ${part.outerHTML.slice(0, 120)}`),
  ];
}

/** Runs in the page: whether all has loaded, and nothing is on its way somewhere. */
function isSettled() {
  const words = document.querySelector("main").textContent;
  const moves = (motion) => motion.playState === "running" && motion.effect.getTiming().iterations < Infinity;
  return (
    words !== document.querySelector("h1")?.textContent &&
    !words.includes("One moment…") &&
    [...document.querySelectorAll("img:not([loading])")].every((image) => image.naturalWidth > 0) &&
    !document.getAnimations().some(moves)
  );
}

const flawsFound = [];

/** With SCREENSHOTS set to a folder, it also saves a picture there. */
async function checkScreen(person, name) {
  await person.until(`${name} to settle`, () => person.run(isSettled));
  // WebKit calls an animation finished while the page still has the look of its last frame.
  await person.run(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  if (process.env.SCREENSHOTS) await person.photograph(join(process.env.SCREENSHOTS, `${name}.png`));
  for (const flaw of await person.run(flaws)) flawsFound.push(`${name}: ${flaw}`);
}

/** Goes to a page by the bar, or by way of "More". */
async function visit(person, title) {
  if (!(await titlesIn(person, "nav")).some((one) => one.startsWith(title)))
    await person.press("More", "nav *");
  await person.press(title, "nav a, .nav-more a");
  await person.until(title, () =>
    person.run((name) => document.querySelector("h1")?.textContent.startsWith(name), title),
  );
}

const titlesIn = (person, part) =>
  person.until(`the links in ${part}`, () =>
    person.run((within) => {
      const links = [...document.querySelectorAll(`${within} a[href*="#/"]`)];
      return links.length > 0 && links.map((link) => [...link.childNodes].find((node) => node.data).data);
    }, part),
  );

async function openEveryPage(person, who) {
  await person.press("More", "nav button");
  const titles = [...(await titlesIn(person, "nav")), ...(await titlesIn(person, ".nav-more"))];
  await person.press("Close");
  assert(titles.length > 5, titles.join());
  for (const title of titles) {
    await visit(person, title);
    await checkScreen(person, `${who}-${title.toLowerCase().replaceAll(" ", "-")}`);
  }
  await visit(person, "Table");
}

function onDisk(name, bytes) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, bytes);
  return path;
}

test("an evening in WebKit", async (t) => {
  const flags = ["--client-dir", watchedClient(), "--rate-limit", "0"];
  const server = await Server.start(t, { flags });
  const lan = await lanTo(server.port);
  const site = `http://laptop.test:${server.port}/`;
  const campaign = await Campaign.create(server, { magic: "both" });
  let socket = await campaign.dm.connect();
  const dm = await Person.arrive(t, LAPTOP, lan);
  const maggie = await Person.arrive(t, PHONE, lan);
  let character;

  /** Each step stands on the last, so the first to fail ends the evening. */
  let failed = false;
  const step = (name, play) =>
    t.test(name, { skip: failed }, async () => {
      failed = true;
      await play();
      failed = false;
    });

  await step("a player joins by the invite, and makes a character", async () => {
    await dm.open(`${site}c/${campaign.id}/#key=${campaign.dm.key}`);
    assert.equal(await dm.run(() => isSecureContext), false);
    await dm.press("Copy the link");
    await dm.sees(/Copied\./);
    await maggie.open(await dm.run(() => document.querySelector("input[readonly]").value));
    await maggie.fill("Your name", "Maggie");
    await checkScreen(maggie, "join");
    await maggie.press("Take a seat");
    await maggie.fill("Character name", "Maggie");
    await maggie.press("Druid");
    await maggie.fill("Wisdom", "16");
    await checkScreen(maggie, "new-character");
    await maggie.press("Join the party");
    await maggie.sees(/\d+ of \d+ cards/i);
    await checkScreen(maggie, "hand");
    const { characters } = await socket.catchUp();
    assert.deepEqual([characters[0].class, characters[0].abilities.wis], ["druid", 16]);
    character = characters[0].id;
  });

  await step("a cast goes through to its result, across a reload and a restart", async () => {
    await socket.do("character.update", { character, level: 5 });
    await socket.do("foe.add", { monster: "Goblin", count: 2, hp: 100 });
    await give(socket, character, ["hermit", "strength", "five-of-wands"]);
    await maggie.press("Aim at Goblin 1");
    for (const card of ["The Hermit", "Strength", "Five of Wands"]) await maggie.press(card);
    await checkScreen(maggie, "asterism");
    await maggie.press("Lay the asterism");
    await dm.sees(/Thorn Whip/i);
    await checkScreen(dm, "dm-cast");
    await dm.press("Reveal to Maggie");
    await maggie.sees(/Let it go/);
    await maggie.reload();
    await maggie.sees(/Let it go/);
    await checkScreen(maggie, "revealed");

    await server.stop("SIGKILL");
    for (const person of [dm, maggie]) await person.sees(/Reconnecting…/);
    await server.start(server.port);
    socket = await campaign.dm.connect();
    for (const person of [dm, maggie]) await person.seesNo(/Reconnecting…/);

    await maggie.press("Let it go");
    await maggie.press("Resolve it");
    for (const person of [dm, maggie]) await person.sees(/Goblin 1: .*(hit|miss)/);
    await checkScreen(maggie, "result");
  });

  await step("she takes her turn in a fight", async () => {
    await socket.do("fight.begin");
    while ((await socket.catchUp()).fight.turn !== character) await socket.do("fight.advance");
    await maggie.sees(/End my turn/);
    assert.match(await maggie.run(() => document.title), /Your move/);
    await checkScreen(maggie, "fight");
    await checkScreen(dm, "dm-fight");
    await maggie.press("End my turn");
    await dm.sees(/Goblin \d's turn/i);
    await socket.do("fight.end");
  });

  await step("she refills her hand in a rest", async () => {
    await socket.do("rest.begin", { kind: "long" });
    await maggie.sees(/Refill/);
    await checkScreen(maggie, "rest");
    await maggie.press("Refill");
    await dm.sees(/Maggie draws \d+ card/);
    await dm.press("End the rest");
  });

  await step("she answers a called test", async () => {
    await socket.do("test.call", { characters: [character], attribute: "wis" });
    await maggie.sees(/Turn your card/);
    await checkScreen(maggie, "test-called");
    await maggie.press("Turn your card");
    await dm.sees(/Maggie tests Wisdom/);
    await checkScreen(maggie, "test-drawn");
    await maggie.press("Done");
  });

  await step("they talk and roll", async () => {
    await visit(maggie, "Chronicle");
    await maggie.fill("Message", "I <i>open</i> the door.");
    await maggie.press("Send");
    await dm.sees(/I <i>open<\/i> the door\./);
    await dm.fill("Message", "/roll 2d6\uE007");
    await maggie.sees(/rolls 2d6/);
    await maggie.press("Roll dice");
    await checkScreen(maggie, "dice");
    await maggie.press("Close");
  });

  await step("the DM imports a workbook and a card's picture", async () => {
    const { name, buffer } = workbook("ours.xlsx", { Ours: [["Fool", "Sun", "Ace of Cups", "Fée Dance"]] });
    await visit(dm, "Spell list");
    await dm.press("Whole list");
    await dm.press("Import a list");
    await dm.choose(onDisk(name, buffer), "dialog [type=file]");
    await dm.press("Merge into the list");
    await checkScreen(dm, "dm-import");
    await dm.press("Import 1 asterism");
    await dm.until("the import", async () =>
      (await campaign.dm.http("GET", "spell-list")).text.includes("fool,sun,ace-of-cups,Fée Dance"),
    );

    await visit(dm, "Settings");
    await dm.press("How do the cards look?");
    await dm.choose(onDisk("deck.zip", zipSync({ "The Hermit v2.png": png(600, 1000) })), "[multiple]");
    await dm.sees(/Use 1 picture/);
    await checkScreen(dm, "dm-pictures");
    await dm.press("Use 1 picture");
    await dm.sees(/Your pictures are on 1 card/);
  });

  await step("every page opens, the DM's on a phone too", async () => {
    await openEveryPage(maggie, "player");
    await openEveryPage(dm, "dm");
    await dm.resize(PHONE);
    await openEveryPage(dm, "dm-phone");
  });

  await step("no screen had a flaw or an error, and an error would have been noticed", async () => {
    assert.deepEqual([...flawsFound, ...(await dm.run(faults)), ...(await maggie.run(faults))], []);
    await maggie.run(() => void setTimeout(() => document.querySelector("?")));
    await maggie.until("the planted error", async () => (await maggie.run(faults)).length === 1);
  });
});
