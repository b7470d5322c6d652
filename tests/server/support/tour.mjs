// A campaign that uses every command. Each step says who may take it, apart from anything the server says:
//   dm       the DM alone
//   owner    Ada, whose character it concerns, and the DM
//   partner  likewise for Bo
//   player   any player, and the DM
//   anyone   spectators too
import { abilities, Campaign, give, thornWhip } from "./campaign.mjs";

const found = (answer, type) => answer.events.find((event) => event.type === type);
const family = { focus: "hermit", fulcrum: "strength", suit: "wands" };

export async function setTable(server) {
  const settings = { magic: "both", checks: "table", suit_match: "redraw" };
  const campaign = await Campaign.create(server, settings);
  const [ada, bo, tv] = [
    await campaign.addCaster("Ada"),
    await campaign.addCaster("Bo"),
    await campaign.watch("TV"),
  ];
  for (const seat of [campaign.dm, tv]) seat.client = await seat.connect();
  return { campaign, dm: campaign.dm, ada, bo, tv };
}

/** Has each step taken by the least seat that may. */
export function plainly({ dm, ada, bo, tv }) {
  const takers = { dm, owner: ada, partner: bo, player: ada, anyone: tv };
  return (who, type, fields) => takers[who].client.do(type, fields);
}

async function talk(act, { dm, ada }) {
  await act("dm", "campaign.rename", { name: "Fen of Stars 星" });
  await act("dm", "settings.update", { settings: { discoveries: "caster" } });
  await act("anyone", "seat.rename", { name: "Renamed" });
  await act("owner", "seat.rename", { seat: ada.id, name: "Ada L." });
  await act("player", "chat.say", { text: 'Hello, "table" \\ <b>' });
  await ada.client.do("chat.say", { text: "for the DM alone", to: dm.id });
  await act("player", "dice.roll", { dice: "8d6+3", secret: true });
}

async function characters(act, { campaign, ada, bo }) {
  const sheet = { name: "Hag", class: "druid", abilities, hidden: true };
  const { character } = found(await act("dm", "character.create", sheet), "character.created");
  await act("dm", "character.hide", { character, hidden: false });
  await act("dm", "character.assign", { character, seat: ada.id });
  await act("owner", "character.update", { character, level: 2 });
  await act("owner", "character.retire", { character });
  await act("dm", "character.update", { character: bo.character, overrides: { hand_size: 6 } });
  await act("dm", "seat.remove", { seat: (await campaign.join("Passer-by")).id });
}

async function hands(act, { dm, ada: { character } }) {
  const hand = async () => (await dm.client.catchUp()).hands[character];
  await act("dm", "hand.draw", { character, count: 2 });
  await act("dm", "hand.discard", { character, cards: (await hand()).slice(0, 1) });
  await act("dm", "card.move", { card: (await hand())[0], from: `hand:${character}`, to: "discard:table" });
  await act("dm", "deck.shuffle", { deck: "table" });
  await act("dm", "hand.deal", { character });
  await act("dm", "hit_dice.set", { character, hit_dice: 3 });
  await act("dm", "undo");
  await act("dm", "rest.begin", { kind: "short" });
  await act("owner", "rest.refill", { character, discard: (await hand()).slice(0, 2), hit_dice: 1 });
  await act("dm", "rest.end");
  await act("dm", "adventure.begin", { hands: "deal" });
}

async function emptyPile(act) {
  const hoarders = [];
  for (const name of ["Clotho", "Lachesis", "Atropos"]) {
    const made = await act("dm", "character.create", { name, class: "wizard", abilities });
    hoarders.push(found(made, "character.created").character);
  }
  for (const character of hoarders) await act("dm", "hand.draw", { character, count: 21 });
  for (const character of hoarders) await act("dm", "character.retire", { character });
}

async function casting(act, { dm, ada: { character } }) {
  const lay = async () => {
    await give(dm.client, character, Object.values(thornWhip));
    return (await act("owner", "cast.begin", { character, target: "the goblin", ...thornWhip })).view.casts[0]
      .id;
  };
  const reveal = async () => {
    const cast = await lay();
    await act("dm", "cast.reveal", { cast });
    return cast;
  };
  await act("owner", "cast.void", { cast: await lay() });
  let cast = await reveal();
  await act("dm", "cast.rewind", { cast });
  await act("dm", "cast.reveal", { cast });
  await act("owner", "cast.complete", { cast, detail: "at its knees" });
  await act("owner", "cast.redirect", { cast: await reveal(), target: "the ogre", roll: 20 });
  cast = await reveal();
  await act("dm", "cast.adjust", { cast, bonus: -10 });
  await act("owner", "cast.cancel", { cast, roll: 2 });
  await act("owner", "cast.channel", { cast, target: null, roll: 20 });
  await act("dm", "npc.cast", { caster: "The Lich", spell: "Fireball", withheld: true });
}

async function artifacts(act, { ada: { character }, bo }) {
  await act("dm", "satchel.give", { character, cards: ["sun", "moon", "star"], random: 1 });
  await act("dm", "satchel.take", { character, cards: ["moon"] });
  await act("dm", "purse.set", { character, gold: 500 });
  await act("dm", "market.open", { random: 3 });
  await act("dm", "market.stock", { card: "tower", count: 1, price: 10 });
  await act("owner", "market.buy", { character, card: "tower" });
  await act("owner", "market.sell", { character, card: "star" });
  await act("dm", "market.close");
  const gift = { from: character, to: bo.character, give: { cards: ["sun"], gold: 5 } };
  const offer = async () => (await act("owner", "trade.offer", gift)).view.trades[0].id;
  await act("player", "trade.decline", { trade: await offer() });
  await act("partner", "trade.accept", { trade: await offer() });
}

async function tests(act, { dm, ada: { character } }) {
  const open = async () => (await dm.client.catchUp()).trials.find((trial) => trial.open).id;
  await act("player", "scores.roll", { name: "Next" });
  await act("dm", "test.draw", { score: 12, secret: true });
  await act("dm", "test.call", { characters: [character], attribute: "dex", reason: "A trap" });
  await act("dm", "test.withdraw", { trial: await open() });
  const sides = [{ score: 10 }, { character, attribute: "str" }];
  await act("dm", "test.contest", { sides });
  const contest = await open();
  if (dm.client.view.trials.find(({ id }) => id === contest).sides[0].stage === "ready") {
    await act("dm", "test.answer", { trial: contest, side: 0 });
  }
  await act("owner", "test.answer", { trial: contest, side: 1 });
  for (const choice of ["test.redraw", "test.keep"]) {
    let drawn;
    do {
      const draw = { character, attribute: "wis", edge: "advantage" };
      drawn = found(await act("owner", "test.draw", draw), "test.resolved");
    } while (!drawn.may_redraw);
    await act("owner", choice, { trial: drawn.trial, side: 0 });
  }
  await act("dm", "test.shuffle");
}

async function spellList(act, { dm }) {
  const asterisms = [{ focus: "fool", fulcrum: "tower", cathexis: "ace-of-cups" }];
  await act("dm", "list.write_spell", { spell: { name: "Marsh Light", level: 1 } });
  await act("dm", "list.edit", { asterisms, spell: "Marsh Light", note: "DM only" });
  await act("dm", "list.repurpose", { family: { ...family, suit: "cups" }, purpose: "mend" });
  await act("dm", "list.ban", { name: "Wish", banned: true });
  await act("dm", "list.cap", { level: 7 });
  await act("dm", "list.erase_spell", { name: "Marsh Light" });
  await act("dm", "list.regenerate", { temper: "tame" });
  await act("dm", "list.undo");
  const upload = (path, ...rows) =>
    dm.ask("PUT", `${path}?mode=merge`, { body: { sheets: [{ name: "", rows }] } });
  await upload("catalogue", ["name", "level", "text"], ["Bog Breath", "2", "A reek."]);
  await upload("spell-list", ["fool", "moon", "two-of-cups", "Bog Breath"]);
}

async function knowledge(act, { ada: { character }, bo }) {
  await act("owner", "journal.note", { character, subject: family, guess: "vines", note: "It pulls." });
  await act("owner", "journal.share", { character, subject: family, with: bo.character });
  const { page } = found(await act("dm", "lore.compose", { voice: "druid", character }), "lore.written");
  await act("dm", "lore.give", { page, to: character });
  await act("owner", "lore.share", { character, page, with: null });
  const contents = { voice: "bard", title: "A Scrap", opening: "Mind the Tower.", clues: [], closing: "" };
  await act("dm", "lore.remove", {
    page: found(await act("dm", "lore.write", { contents }), "lore.written").page,
  });
}

/** `act(who, type, fields)` must have the command applied, and give its answer. Bo ends up as the DM. */
export async function tour(table, act = plainly(table)) {
  for (const part of [talk, characters, hands, emptyPile, casting, artifacts, tests, spellList, knowledge])
    await part(act, table);
  await act("dm", "seat.make_dm", { seat: table.bo.id });
}
