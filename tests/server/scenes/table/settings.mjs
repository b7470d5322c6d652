export default async function play(act) {
  await act("dm", "settings.update", { settings: { discoveries: "caster" } });
}
