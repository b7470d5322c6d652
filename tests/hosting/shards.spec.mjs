import { beginRest, button, press } from "../browser/support/controls.mjs";
import { expect, rest, sitAsDm, test } from "./support/people.mjs";
import { create, HOST_KEY, sharded } from "./support/sites.mjs";

const shardOf = (campaign) => campaign.split("-")[0];

test("two tables play on two shards, and one goes on while the other's is stopped", async ({
  scope,
  browse,
}) => {
  const site = await sharded(scope);
  const tables = {};
  for (const dm of [await browse(), await browse()]) tables[shardOf(await sitAsDm(dm, site))] = dm;
  expect(Object.keys(tables).sort()).toEqual(["s1", "s2"]);
  await rest(tables.s2);
  await beginRest(tables.s1, "Long");
  await expect(button(tables.s1, "End the rest")).toBeVisible();

  const [s1] = site.servers;
  await s1.stop();
  await expect(tables.s1.getByText("Reconnecting…")).toBeVisible();
  // At once, before HAProxy's health check can have noticed.
  for (const _ of site.servers) expect(shardOf((await create(site)).campaign)).toBe("s2");
  await tables.s2.reload();
  await rest(tables.s2);

  // Someone with a seat on the stopped shard can still start a game.
  const home = await tables.s1.context().newPage();
  await home.goto(`${site.url}#host=${HOST_KEY}`);
  await home.getByLabel("Campaign name").fill("Meanwhile");
  await press(home, "Open the table");
  await expect(home.getByLabel("Invite link")).toHaveValue(/\/c\/s2-/);
  await home.close();

  await s1.start(s1.port);
  await expect(tables.s1.getByText("Reconnecting…")).not.toBeAttached();
  await press(tables.s1, "End the rest");
  await expect(button(tables.s1, "All moves")).toBeVisible();
});
