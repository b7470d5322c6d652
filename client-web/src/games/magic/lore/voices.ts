import type { LoreVoice } from "@/protocol";

const BOOKS: Record<LoreVoice, string> = {
  stranger: "A stranger's loose lore-page",
  bard: "A bard's spellsheets",
  cleric: "A cleric's breviary",
  druid: "A druid's almanac",
  paladin: "A paladin's prayerbook",
  ranger: "A ranger's field notes",
  sorcerer: "A sorcerer's dream book",
  warlock: "A warlock's pact",
  wizard: "A wizard's grimoire",
};

export const VOICES = (Object.keys(BOOKS) as LoreVoice[]).map((value) => ({ value, label: BOOKS[value] }));
