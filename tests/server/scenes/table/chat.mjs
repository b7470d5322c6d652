export default async function play(act, { dm, ada }) {
  await act("player", "chat.say", { text: 'Hello, "table" \\ <b>' });
  await ada.client.do("chat.say", { text: "for the DM alone", to: dm.id });
  await act("player", "dice.roll", { dice: "8d6+3", secret: true });
}
