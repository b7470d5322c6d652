import { give } from "../../../support/campaign.mjs";

export default async function play(act, { dm, ada, bo }) {
  await dm.client.do("settings.update", { settings: { lending: "on" } });
  await give(dm.client, bo.character, ["strength"]);
  const asked = await act("owner", "loan.ask", {
    character: ada.character,
    corner: "fulcrum",
    target: "the goblin",
  });
  const loan = asked.view.loans[0].id;
  await act("partner", "loan.lend", { character: bo.character, loan, card: "strength" });
  await act("owner", "loan.withdraw", { character: ada.character, loan });
}
