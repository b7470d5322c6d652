import { found } from "../../support/table.mjs";

export default async function play(act, { dm, ada: { character } }) {
  const open = async () => (await dm.client.catchUp()).trials.find((trial) => trial.open).id;
  await act("player", "scores.roll", { name: "Next" });
  await act("dm", "test.draw", { score: 12, secret: true });
  await act("dm", "test.call", { characters: [character], attribute: "dex", reason: "A trap" });
  await act("dm", "test.withdraw", { trial: await open() });
  const sides = [{ score: 10 }, { character, attribute: "str" }];
  await act("dm", "test.contest", { sides });
  const contest = await open();
  if (dm.client.view.trials.find(({ id }) => id === contest).sides[0].stage === "ready") {
    await act("dm", "test.answer", { trial: contest, side: 0 });
  }
  await act("owner", "test.answer", { trial: contest, side: 1 });
  for (const choice of ["test.redraw", "test.keep"]) {
    let drawn;
    do {
      const draw = { character, attribute: "wis", edge: "advantage" };
      drawn = found(await act("owner", "test.draw", draw), "test.resolved");
    } while (!drawn.may_redraw);
    await act("owner", choice, { trial: drawn.trial, side: 0 });
  }
  await act("dm", "test.shuffle");
  await act("owner", "trigger.add", { character, suit: "cups", text: "It starts to rain." });
  await act("owner", "trigger.remove", { character, trigger: (await dm.client.catchUp()).triggers[0].id });
  await act("player", "oracle.draw", { in_six: 2 });
  await act("dm", "deck.define", { add: [{ card: "x-comet", name: "The Comet", suit: "Stars", value: 7 }] });
}
