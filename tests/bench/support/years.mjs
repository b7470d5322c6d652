// Weekly play, year after year: the usual evening, with talk and notes in the journal between its moves.
import { asterism, Campaign, HOST_KEY } from "../contenders/asterism.mjs";
import { DM, evening } from "../contenders/evening.mjs";
import { bounded } from "./load.mjs";
import { bodyOf } from "./program.mjs";

const WORDS =
  "we should ask the ferryman about that lantern before dawn because nobody trusts an innkeeper".split(" ");
/** Said once, on the first evening. */
export const RARE_LINE = "Élodie’s abbey lies under the marsh";

function* eveningWithWords(casters) {
  yield [DM, { type: "chat.say", text: RARE_LINE }, "chat.said"];
  const moves = evening(casters);
  let laid;
  for (let count = 1, answer; ; count++) {
    const move = moves.next(answer).value;
    answer = yield move;
    const { seat, id: character } = casters[count % casters.length];
    const words = Array.from({ length: 8 }, (_, place) => WORDS[(count * (place + 1)) % WORDS.length]).join(
      " ",
    );
    if (count % 7 === 0) yield [seat, { type: "chat.say", text: words }, "chat.said"];
    if (move[1].type === "cast.begin") laid = move[1];
    if (count % 41 !== 0 || !laid) continue;
    const subject = {
      focus: laid.focus_as ?? laid.focus,
      fulcrum: laid.fulcrum,
      suit: laid.cathexis.split("-of-")[1],
    };
    const note = { type: "journal.note", character, subject, guess: "", note: words.repeat(10) };
    yield [seat, note, "journal.noted", (1 << DM) | (1 << seat)];
  }
}

export async function played(server, commands) {
  const campaign = await (await new Campaign(server).found()).gatherParty(eveningWithWords);
  while (campaign.commands < commands) await bounded(campaign.play());
  campaign.close();
  return campaign;
}

export const exportOf = async (campaign) => bodyOf(await campaign.api("GET", "export"));

export const importInto = (server, file) =>
  server.ask("POST", "/api/campaigns/import", { key: HOST_KEY, type: "application/jsonl", body: file });

/** Resolves once the server has done whatever it does in the background. */
export async function settled(server) {
  for (let before = Number.NEGATIVE_INFINITY; server.cpuMicroseconds() - before > 3_000; ) {
    before = server.cpuMicroseconds();
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
}

/** Starts it again on the same data, with other flags. */
export async function restarted(server, campaigns, flags) {
  await server.stop("SIGTERM");
  const next = await asterism.start(server.data, flags);
  for (const campaign of campaigns) campaign.server = next;
  return next;
}
