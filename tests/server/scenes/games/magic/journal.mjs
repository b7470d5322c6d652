import { family } from "../../../support/table.mjs";

export default async function play(act, { ada: { character }, bo }) {
  await act("owner", "journal.note", { character, subject: family, guess: "vines", note: "It pulls." });
  await act("owner", "journal.share", { character, subject: family, with: bo.character });
  await act("owner", "journal.dismiss", { character, subject: family });
}
