// All that each seat can learn of a campaign, for comparing it with itself elsewhere or later.
import { Seat } from "./campaign.mjs";

async function wholeChronicle(seat) {
  const pages = [await seat.query("chronicle")];
  while (pages.at(-1).next) pages.push(await seat.query("chronicle", { before: pages.at(-1).next }));
  return pages;
}

async function seenBy(seat) {
  const view = await seat.freshView();
  const isDm = view.seats.find(({ id }) => id === seat.id).role === "dm";
  const seen = { view, chronicle: await wholeChronicle(seat), recap: await seat.query("recap"), art: {} };
  for (const { id: character } of view.characters.filter((character) => isDm || character.seat === seat.id)) {
    seen[character] = [await seat.query("journal", { character }), await seat.query("lore", { character })];
  }
  const evening = await seat.query("evening");
  seen.notes = await seat.query("evening.notes", { began: evening.began, ended: evening.ended });
  for (const { card } of (await seat.ask("GET", "art")).cards) {
    seen.art[card] = (await seat.http("GET", `art/${card}`)).bytes;
  }
  if (isDm) for (const path of ["spell-list", "catalogue"]) seen[path] = (await seat.http("GET", path)).text;
  return seen;
}

/** By seat id. The DM reissues every other seat's key on the way. */
export async function portraitOf(dm) {
  const portrait = {};
  for (const { id } of (await dm.freshView()).seats) {
    const seat = id === dm.id ? dm : new Seat(dm.campaign, await dm.ask("POST", `seats/${id}/key`));
    portrait[id] = await seenBy(seat);
  }
  return portrait;
}

/** The part of a portrait that no later build may change, since later builds may add fields and reword. */
export async function likenessOf(dm) {
  const portrait = await portraitOf(dm);
  const likeness = {};
  for (const [seat, { view, chronicle, art }] of Object.entries(portrait)) {
    const { hands, hand_counts, satchels, purses } = view;
    const lines = chronicle
      .flatMap(({ events }) => events.map(({ type, text }) => `${type}: ${text}`))
      .sort();
    likeness[seat] = { hands, hand_counts, satchels, purses, lines, art: Object.keys(art) };
  }
  const spells = portrait[dm.id]["spell-list"].split("\n").map((row) => row.split(",", 4).join());
  return JSON.parse(JSON.stringify({ ...likeness, spells }));
}

/** Version 1 showed a whisper to whoever was the DM by then. It belongs to the DM to whom it was sent. */
export function giveWhisperBack({ z7swftf9ddjb: firstDm, t5vzy1b7g2nm: laterDm }) {
  const whisper = "chat.said: Ada L. whispers to DM: for the DM alone";
  laterDm.lines = laterDm.lines.filter((line) => line !== whisper);
  firstDm.lines = [...firstDm.lines, whisper].sort();
}
