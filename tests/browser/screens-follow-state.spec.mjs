// A page that has been open through anything reads the same as that page freshly loaded.
import { button, dialog, press } from "./support/controls.mjs";
import { layFor } from "./support/druid.mjs";
import { randomMove, seeded } from "./support/moves.mjs";
import { DESKTOP, expect, PHONE, test } from "./support/table.mjs";
import { sitOnWire } from "./support/wire.mjs";

const SEEDS = (process.env.SEEDS ?? "1").split(",").map(Number);
const MOVES_IN_A_ROUND = 12;

/** The tabs within pages. The pages themselves are found in the bar, so a new one joins by itself. */
const TABS = {
  character: ({ character }) => ["hand", "tests", "satchel", "sheet"].map((tab) => `${character}/${tab}`),
  grimoire: () => ["lore", "journal", "families"],
  spells: () => ["families", "catalogue", "hands", "generator"],
};
/** These show nothing of the play. */
const UNCHANGING = ["credits", "meanings", "you"];

async function screensOf(page) {
  await press(page.getByRole("navigation"), "More");
  const links = await page
    .locator("nav a, dialog a[href*='#/']")
    .evaluateAll((all) => all.map(({ hash }) => hash));
  await press(dialog(page), "Close");
  return links
    .map((hash) => hash.slice(2))
    .filter((id) => !UNCHANGING.includes(id))
    .flatMap((id) => TABS[id]?.(page).map((tab) => `${id}/${tab}`) ?? [id]);
}

/** All that a screen reader finds, but for the older lines of a chronicle: an open page keeps more of them. */
async function reading(page) {
  await page.evaluate(() => {
    for (const old of document.querySelectorAll(".chronicle > :nth-child(n + 60), .chronicle + button"))
      old.ariaHidden = "true";
  });
  return page.locator(".shell").ariaSnapshot();
}

async function settled(page) {
  await expect(page.locator(".shell main")).toBeAttached();
  await expect(page.getByText(/One moment…|Counting the cards…/)).toHaveCount(0);
}

/** Fails with the two readings, if they have not come to agree in time. */
async function expectAsFresh(page, timeout) {
  const fresh = await page.context().newPage();
  await fresh.goto(page.url());
  await settled(fresh);
  await expect(async () => expect(await reading(page), page.url()).toBe(await reading(fresh))).toPass({
    timeout,
  });
  await fresh.close();
}

const patience = () => test.info().project.use.actionTimeout;

for (const seed of SEEDS) {
  test(`after cuts, lost replies, restarts and undos, every screen is as if just loaded (seed ${seed})`, async ({
    table,
  }) => {
    const random = seeded(seed);
    await table.found({ magic: "both", fulcrum_guarantee: "on" });
    const players = [
      await table.absentPlayer("Maggie", { class: "druid" }),
      await table.absentPlayer("Pell"),
    ];
    const seats = [
      Object.assign(table.campaign.dm, { character: players[1].character }),
      players[0],
      await table.campaign.watch("TV"),
    ];
    const pages = [];
    for (const seat of seats) pages.push(await sitOnWire(table, seat, seat === players[0] ? PHONE : DESKTOP));
    const [dm, maggie, tv] = pages;
    const screens = new Map([
      [dm, await screensOf(dm)],
      [maggie, await screensOf(maggie)],
      [tv, ["tv"]],
    ]);
    const connect = () => Promise.all(players.map((seat) => seat.connect()));
    let sockets = await connect();
    const done = new Set();

    async function move() {
      for (;;) {
        const { command, seat } = randomMove(await table.dm.catchUp(), random);
        const sender = sockets[players.findIndex(({ id }) => id === seat)] ?? table.dm;
        if ((await sender.send(...command)).type === "update") return done.add(command[0]);
      }
    }

    /** A command from the page itself, whose answer never comes. */
    async function loseReply(page) {
      const control = button(page, "Let it go")
        .or(button(page, "Turn your card"))
        .or(button(page, "Level up"))
        .first();
      page.sleep();
      if ((await control.isVisible()) && (await control.isEnabled())) await control.dispatchEvent("click");
    }

    const rounds = Math.max(...[...screens.values()].map(({ length }) => length));
    for (let round = 0; round < rounds; round++) {
      for (const [page, all] of screens) {
        await page.evaluate(
          (screen) => {
            location.hash = `/${screen}`;
          },
          all[round % all.length],
        );
        await settled(page);
      }
      for (let count = 0; count < MOVES_IN_A_ROUND; count++) {
        await move();
        const page = random.pick(pages);
        await [() => page.sleep(), () => page.wake(), () => loseReply(page)][random.below(8)]?.();
      }
      for (const page of pages) await page.wake();
      if (round % 6 === 5) {
        await table.crash(...pages);
        sockets = await connect();
      }
      await Promise.all(pages.map((page) => expectAsFresh(page, patience())));
    }
    expect([...done]).toEqual(expect.arrayContaining(["undo", "cast.reveal", "test.answer", "npc.cast"]));
  });
}

test("a planted screen that knows only what it heard is found stale", async ({ table }) => {
  await table.found();
  const seat = await table.absentPlayer("Maggie", { class: "druid" });
  const page = await sitOnWire(table, await table.campaign.watch("TV"), DESKTOP);
  const cast = await layFor(table, seat);
  await table.dm.do("cast.reveal", { cast });
  await table.dm.do("cast.complete", { cast });
  await expectAsFresh(page, patience());

  const heard = await page.seat.query("chronicle");
  page.rewrite = (message) => {
    const frame = JSON.parse(message);
    return JSON.stringify(frame.type === "answer" ? { ...frame, answer: heard } : frame);
  };
  page.sleep();
  for (let step = 0; step < 3; step++) await table.dm.do("undo");
  await page.wake();
  await expect(expectAsFresh(page, 3000)).rejects.toThrow(/The last cast/);
});
