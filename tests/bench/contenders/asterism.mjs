// The server with its default settings, apart from the rate limit and the daily backup.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { folderOnDisk, Program, root } from "../support/program.mjs";
import { startsWith } from "../support/socket.mjs";
import { SEATS, Table } from "../support/table.mjs";
import { DM, evening } from "./evening.mjs";

export const HOST_KEY = "bench";
export const binary = resolve(root, process.env.ASTERISM_BIN ?? "build/asterism");

const PARTY = { Ash: "druid", Briar: "wizard", Corvin: "cleric", Dove: "sorcerer" };
const abilities = { str: 10, dex: 12, con: 14, int: 16, wis: 13, cha: 8 };

export class Campaign extends Table {
  events = 0;
  welcomeBytes = 0;
  #keys = [];
  #asker;
  #answer;
  #script;

  /** As the DM. */
  api(method, route, options) {
    return this.server.request(method, `/c/${this.id}/api/${route}`, { key: this.#keys[DM], ...options });
  }

  /** As the DM, unless a seat is given. */
  query(body, seat = DM) {
    return this.server.ask("POST", `/c/${this.id}/api/query`, { key: this.#keys[seat], body });
  }

  keyOf(seat) {
    return this.#keys[seat];
  }

  async found() {
    const { campaign, key, invite } = await this.server.ask("POST", "/api/campaigns", {
      key: HOST_KEY,
      body: { name: "Bench" },
    });
    [this.id, this.invite, this.#keys[DM]] = [campaign, invite, key];
    return this;
  }

  async gatherParty(script = evening) {
    for (const name of Object.keys(PARTY)) {
      const body = { invite: this.invite, name };
      this.#keys.push((await this.server.ask("POST", `/c/${this.id}/api/seats`, { body })).key);
    }
    await this.connect();
    const casters = [];
    for (const [name, kind] of Object.entries(PARTY)) {
      const seat = casters.length + 1;
      const command = { type: "character.create", name, class: kind, level: 5, abilities };
      const { view } = await this.#ask(seat, command, "character.created");
      const character = view.characters.at(-1);
      casters.push({ ...character, seat, hand: view.hands[character.id] });
    }
    this.casters = casters;
    this.#script = script(casters);
    return this;
  }

  /** Resolves once the first so many seats have their welcome. */
  connect(seats = SEATS) {
    return Promise.all(this.#keys.slice(0, seats).map((key, seat) => this.#greet(seat, key)));
  }

  play() {
    return this.#ask(...this.#script.next(this.#answer).value);
  }

  async #greet(seat, key) {
    const welcomed = this.sit(seat, `/c/${this.id}/ws`, (bytes, _, seated) =>
      this.#hear(seat, bytes, seated),
    );
    (await this.sockets[seat].opened).send(JSON.stringify({ type: "hello", protocol: 1, key }));
    await welcomed;
  }

  /** The asker's update is parsed; the others' need only start as one that brings an event. */
  #hear(seat, bytes, seated) {
    if (startsWith(bytes, '{"type":"update","events":[{')) {
      assert(seat !== this.#asker);
      this.updated(seat, bytes);
    } else if (startsWith(bytes, '{"type":"update","re"')) {
      assert(seat === this.#asker);
      this.#answer = JSON.parse(bytes.toString());
      this.updated(seat, bytes);
    } else if (startsWith(bytes, '{"type":"welcome"')) {
      if (seat === DM) this.welcomeBytes = bytes.length;
      seated();
    } else if (!startsWith(bytes, '{"type":"presence"')) {
      throw new Error(`Unexpected: ${bytes}`);
    }
  }

  async #ask(seat, command, outcome, hearers) {
    this.#asker = seat;
    command.id = `bench-${this.commands}`;
    await this.send(seat, JSON.stringify(command), hearers);
    const { re, duplicate, events } = this.#answer;
    if (re !== command.id || duplicate || events[0]?.type !== outcome) {
      throw new Error(`${JSON.stringify(command)} was answered with ${JSON.stringify(this.#answer)}`);
    }
    this.events += events.length;
    return this.#answer;
  }
}

export const asterism = {
  name: "Asterism",

  async start(data = folderOnDisk(), { rateLimit = 0, dailyBackups = 0 } = {}) {
    const flags = Object.entries({
      "--rate-limit": rateLimit,
      "--daily-backups": dailyBackups,
      "--log-level": "warn",
      "--host-key": HOST_KEY,
    }).flatMap(([flag, value]) => [flag, String(value)]);
    const server = new Program([binary, "serve", "--listen", "127.0.0.1:0", "--data", data, ...flags]);
    return Object.assign(await server.start(), { data });
  },

  open: async (server) => (await new Campaign(server).found()).gatherParty(),
};
