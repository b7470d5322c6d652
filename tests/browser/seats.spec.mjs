// Ways into a campaign, and out of it.
import { button, dialog, hand, press, visit } from "./support/controls.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, PHONE, test } from "./support/table.mjs";

test("a reissued link and a removed seat stop working at once", async ({ table }) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie");
  await visit(dm, "Invite");
  await press(dm, "New link");
  await press(dialog(dm), "Make a new link");
  await expect(maggie.getByText("This seat is not open to you")).toBeVisible();
  await checkScreen(maggie, "revoked");
  await checkScreen(dm, "personal-link");

  await maggie.goto(await dm.getByLabel("Personal link").inputValue());
  await expect(hand(maggie)).toBeVisible();
  await press(dm, "Close");
  await press(dm, "Remove");
  await press(dialog(dm), "Remove the seat");
  await expect(maggie.getByText("This seat is not open to you")).toBeVisible();
});

test("the DM replaces their own link, and stays at the table", async ({ table }) => {
  const dm = await table.open();
  const thief = await table.sit(table.campaign.dm);
  await visit(dm, "Invite");
  await press(dm, "Replace my link");
  await press(dialog(dm), "Make a new link");
  await expect(thief.getByText("This seat is not open to you")).toBeVisible();
  await expect(dm.getByLabel("Personal link")).toHaveValue(/#key=/);
  await press(dm, "Close");
  await expect(dm.getByText("1 here")).toBeVisible();
  await dm.reload();
  await expect(button(dm, "Hide secrets")).toBeVisible();
});

test("players on new phones ask for their seats, and the DM refuses one and admits the party", async ({
  table,
}) => {
  const dm = await table.open();
  const phones = [];
  for (const name of ["Mira", "Pell"]) {
    await table.absentPlayer(name);
    const phone = await table.browse(PHONE);
    await phone.goto(`${table.server.url}c/${table.campaign.id}/#invite=${table.campaign.invite}`);
    await phone.getByLabel("Your name").fill(name.toLowerCase());
    await expect(phone.getByText(`${name} has a seat here`)).toBeVisible();
    await press(phone, "I already have a seat");
    await press(phone, name);
    phones.push(phone);
  }
  const [mira, pell] = phones;
  await press(dm, "Refuse Pell");
  await expect(pell.getByText("Your DM said no")).toBeVisible();
  await checkScreen(pell, "claim-pick");
  await press(pell, "Pell");

  await mira.reload();
  const code = await mira.getByText(/^\d{4}$/).textContent();
  await expect(button(dm, `Admit Mira, code ${code}`)).toBeVisible();
  await checkScreen(mira, "claim-waiting");
  await checkScreen(dm, "claims");
  await press(dm, "Admit them all");
  for (const phone of phones) await expect(hand(phone)).toBeVisible();
  expect((await table.dm.catchUp()).seats).toHaveLength(3);
});

test("signing out closes the seat's other tabs, and leaves no draft", async ({ table }) => {
  const first = await table.open();
  const second = await first.context().newPage();
  await second.goto(first.url());
  const stored = (tab) => tab.evaluate(() => JSON.stringify(sessionStorage));
  for (const tab of [first, second]) {
    await tab.getByLabel("Message").fill("The mayor is a ghoul.");
    await expect.poll(() => stored(tab)).toContain("ghoul");
  }
  await visit(first, "Your seat");
  await press(first, "Sign out");
  await press(dialog(first), "Sign out");
  for (const tab of [first, second]) {
    await expect(tab.getByText("Joining a game?")).toBeVisible();
    expect(await stored(tab)).not.toContain("ghoul");
  }
});

test("a pasted invite has a preview with our name and picture", async ({ table }) => {
  await table.found();
  const { text } = await table.server.http("GET", `/c/${table.campaign.id}/`);
  expect(text).toContain('property="og:title" content="Asterism"');
  const picture = await fetch(text.match(/property="og:image" content="([^"]+)"/)[1]);
  expect([picture.status, picture.headers.get("content-type")]).toEqual([200, "image/jpeg"]);
});

test("the DM plays in a second tab of the same browser, then hands that seat the table", async ({
  table,
}) => {
  const dm = await table.open();
  const opened = dm.context().waitForEvent("page");
  await dm.getByRole("link", { name: "Open in a new tab" }).click();
  const tab = await opened;
  await tab.getByLabel("Your name").fill("Ada");
  await press(tab, "Take a seat");
  await expect(tab.getByText("Who are you playing?")).toBeVisible();
  await dm.reload();
  await visit(dm, "Invite");
  await press(dm, "Make DM");
  await press(dialog(dm), "Hand over the table");
  await expect(button(tab, "Hide secrets")).toBeVisible();
  await expect(button(dm, "Hide secrets")).toHaveCount(0);
});

test("a personal link opens the seat on a second device, which can sign out alone", async ({ table }) => {
  await table.found();
  const phone = await table.player("Maggie");
  await visit(phone, "Your seat");
  await press(phone, "Make a personal link");
  const laptop = await table.browse();
  await laptop.goto(await phone.getByLabel("Personal link", { exact: true }).inputValue());
  await expect(hand(laptop)).toBeVisible();
  expect(laptop.url()).not.toContain("key=");

  const seat = laptop.url();
  await visit(laptop, "Your seat");
  await press(laptop, "Sign out");
  await press(dialog(laptop), "Sign out");
  await expect(laptop).toHaveURL(table.server.url);
  await laptop.goto(seat);
  await expect(laptop.getByText("This seat is not open to you")).toBeVisible();
  await phone.reload();
  await expect(phone.getByLabel("Your name")).toHaveValue("Maggie");
});

test("a replaced invite lets nobody new in, and a stranger cannot start a campaign", async ({ table }) => {
  const dm = await table.open();
  await visit(dm, "Invite");
  const link = dm.getByLabel("Invite link");
  const old = await link.inputValue();
  await press(dm, "Replace this invite");
  await press(dialog(dm), "Replace it");
  await expect(link).not.toHaveValue(old);

  const stranger = await table.browse(PHONE);
  await stranger.goto(old);
  await expect(stranger.getByText("This link did not open")).toBeVisible();
  await stranger.goto(table.server.url);
  await expect(stranger.getByText("Open the link that it printed")).toBeVisible();
  await stranger.getByText("I host this server").click();
  await expect(button(stranger, "Open the table")).toHaveCount(0);
  await checkScreen(stranger, "not-the-host");
  await stranger.getByLabel("Host link").fill(table.server.hostLink);
  await press(stranger, "Unlock");
  await expect(button(stranger, "Open the table")).toBeVisible();
});

test("a whisper to someone who has left is not said aloud", async ({ table }) => {
  const dm = await table.open();
  const pell = await table.absentPlayer("Pell");
  await dm.getByLabel("Who hears it").selectOption("Whisper to Pell");
  await dm.getByLabel("Message").fill("The mayor is a ghoul.");
  await table.dm.do("seat.remove", { seat: pell.id });
  await expect(dm.getByLabel("Who hears it")).toHaveValue("");
  await press(dm, "Send");
  await expect(dm.getByText("Not sent")).toBeVisible();
  await expect(dm.getByLabel("Message")).toHaveValue("The mayor is a ghoul.");
  expect(JSON.stringify(await table.campaign.dm.query("chronicle"))).not.toContain("ghoul");
});

test("a mangled invite opens or says that it is damaged, and no seat is taken without cookies", async ({
  table,
}) => {
  await table.found();
  const { id, invite } = table.campaign;
  const phone = await table.browse(PHONE);
  const open = (end) => phone.goto("about:blank").then(() => phone.goto(`${table.server.url}c/${id}/${end}`));
  for (const end of [`#invite=${invite}).`, `%23invite=${invite}?utm_source=x`]) {
    await open(end);
    await expect(phone.getByLabel("Your name")).toBeVisible();
  }
  await open(`#invite=${invite.slice(0, -5)}`);
  await expect(phone.getByText("This link is damaged")).toBeVisible();

  const devtools = await phone.context().newCDPSession(phone);
  await devtools.send("Emulation.setDocumentCookieDisabled", { disabled: true });
  await open(`#invite=${invite}`);
  await expect(phone.getByText("This browser blocks cookies")).toBeVisible();
  await expect(button(phone, "Take a seat")).toHaveCount(0);
});
