export default async function play(act, { ada, bo }) {
  const { events } = await act("owner", "seat.stand_in", { seat: ada.id, stand_in: bo.id });
  await act("owner", "seat.stand_in", { seat: ada.id, stand_in: null });
  const evening = events[0].at;
  await act("dm", "evening.note", { evening, shared: false, text: "The mayor is a ghoul." });
  await act("dm", "evening.note", { evening, shared: true, text: "We met the mayor." });
  await act("player", "seat.seen", { shelves: ["notes"], caught_up: evening });
}
