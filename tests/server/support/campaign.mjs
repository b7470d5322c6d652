// A campaign on a running server, with its seats.
import { Client } from "./client.mjs";

export const abilities = { str: 10, dex: 12, con: 14, int: 16, wis: 13, cha: 8 };

export class Seat {
  constructor(campaign, { seat, key }) {
    Object.assign(this, { campaign, id: seat, key });
  }

  /** A new socket for this seat. */
  connect() {
    return Client.seated(this.campaign.server, this.campaign.id, { key: this.key });
  }

  /** `path` is under the campaign's API: "export". */
  http(method, path, options) {
    return this.campaign.server.http(method, this.campaign.api(path), { key: this.key, ...options });
  }

  ask(method, path, options) {
    return this.campaign.server.ask(method, this.campaign.api(path), { key: this.key, ...options });
  }

  query(type, fields) {
    return this.ask("POST", "query", { body: { type, ...fields } });
  }

  /** What a socket opened now is shown. */
  async freshView() {
    const client = await this.connect();
    await client.close();
    return client.welcome.view;
  }
}

export class Campaign {
  static async create(server, settings, name = "The Salt Marsh") {
    const body = { name, settings };
    return new Campaign(server, await server.ask("POST", "/api/campaigns", { key: server.hostKey, body }));
  }

  /** `made` is the answer to a creation or an import. */
  constructor(server, made) {
    Object.assign(this, { server, id: made.campaign, invite: made.invite });
    this.dm = new Seat(this, made);
  }

  api(path) {
    return `/c/${this.id}/api/${path}`;
  }

  async join(name, invite = this.invite) {
    return new Seat(this, await this.server.ask("POST", this.api("seats"), { body: { invite, name } }));
  }

  /** Asks for a seat back. The result has its `claim` and `code`, and its key waits for the DM. */
  async claim({ id }, invite = this.invite) {
    const made = await this.server.ask("POST", this.api("claims"), { body: { invite, seat: id } });
    return Object.assign(new Seat(this, { seat: id, key: made.key }), made);
  }

  async watch(name) {
    return this.join(name, (await this.dm.ask("GET", "invites")).spectator);
  }

  /** A seat with an open socket (`client`) and a wizard (`character`, its id). */
  async addCaster(name, fields) {
    const seat = await this.join(name);
    seat.client = await seat.connect();
    const sheet = { name, class: "wizard", level: 5, abilities, ...fields };
    const { events } = await seat.client.do("character.create", sheet);
    seat.character = events.find(({ type }) => type === "character.created").character;
    return seat;
  }
}

/** Has the DM's socket move cards into a hand, from wherever they are. */
export async function give(dm, character, cards) {
  for (const card of cards) {
    const { characters, hands, decks } = await dm.catchUp();
    const holder = characters.find(({ id, deck }) => deck === "table" && hands[id]?.includes(card))?.id;
    if (holder === character) continue;
    const pile = decks.table.discarded.includes(card) ? "discard:table" : "pile:table";
    await dm.do("card.move", { card, from: holder ? `hand:${holder}` : pile, to: `hand:${character}` });
  }
}

export const thornWhip = { focus: "hermit", fulcrum: "strength", cathexis: "five-of-wands" };

/** Lays the one published asterism for a caster, and gives the cast's id. */
export async function layThornWhip(dm, caster) {
  await give(dm, caster.character, Object.values(thornWhip));
  const { view } = await caster.client.do("cast.begin", {
    character: caster.character,
    target: "the goblin",
    ...thornWhip,
  });
  return view.casts.find(({ character }) => character === caster.character).id;
}
