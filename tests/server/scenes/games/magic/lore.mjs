import { found } from "../../../support/table.mjs";

export default async function play(act, { ada: { character } }) {
  const { page } = found(await act("dm", "lore.compose", { voice: "druid", character }), "lore.written");
  await act("dm", "lore.give", { page, to: character });
  await act("owner", "lore.share", { character, page, with: null });
  const contents = { voice: "bard", title: "A Scrap", opening: "Mind the Tower.", clues: [], closing: "" };
  await act("dm", "lore.remove", {
    page: found(await act("dm", "lore.write", { contents }), "lore.written").page,
  });
}
