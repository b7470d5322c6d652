import { family } from "../../../support/table.mjs";

export default async function play(act, { dm }) {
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
