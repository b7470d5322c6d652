// Keeps its own account of numbered chat lines, to hold the server's log against.
import assert from "node:assert/strict";

/** The numbers of the lines in a campaign's export, in order. */
export async function linesOnDisk(campaign) {
  const { text } = await campaign.dm.http("GET", "export");
  return [...text.matchAll(/"command":"line-(\d+)"/g)].map(([, number]) => Number(number));
}

export const sayLine = (client, number) =>
  client.send("chat.say", { id: `line-${number}`, text: `${number}` });

/** One seat that keeps several commands in flight, and resends the unanswered as a client should. */
export class Talker {
  next = 0;
  unanswered = new Set();
  answered = 0;
  duplicates = 0;

  constructor(campaign) {
    this.campaign = campaign;
  }

  async #say(client, number) {
    this.unanswered.add(number);
    const answer = await sayLine(client, number);
    assert.equal(answer.type, "update", answer.message);
    this.unanswered.delete(number);
    this.answered++;
    if (answer.duplicate) this.duplicates++;
  }

  /** Reconnects and resends. Everything that it or a listener had seen before must already be on disk. */
  async resume() {
    const seen = [...(this.client?.events ?? []), ...(this.listener?.events ?? [])];
    const onDisk = new Set(await linesOnDisk(this.campaign));
    for (const { words } of seen) assert(onDisk.has(Number(words)), `line ${words} was seen, then lost`);
    [this.client, this.listener] = await Promise.all([
      this.campaign.dm.connect(),
      this.campaign.dm.connect(),
    ]);
    await Promise.all([...this.unanswered].map((number) => this.#say(this.client, number)));
  }

  /** Talks until the socket closes. */
  async talk() {
    const keepTalking = async () => {
      for (;;) await this.#say(this.client, this.next++);
    };
    for (const { reason } of await Promise.allSettled([keepTalking(), keepTalking(), keepTalking()])) {
      assert.match(reason.message, /the socket closed/);
    }
  }

  async assertEachLineOnce() {
    assert.deepEqual(await linesOnDisk(this.campaign), [...Array(this.next).keys()]);
  }
}
