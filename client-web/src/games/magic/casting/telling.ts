import type { Telling } from "@/shell/feature";
import { lineOf } from "@/ui/words";

export const telling: Telling = {
  order: 10,
  types: ["cast.ended", "npc.cast"],
  tell(events) {
    const casts = events.filter((event) => event.type === "cast.ended");
    const discovered = casts.flatMap(({ spell, discovery }) => (spell && discovery ? spell.name : []));
    const others = casts
      .filter(({ outcome }) => outcome === "cast")
      .map(({ spell }) => spell?.name ?? "magic that only its caster can name")
      .filter((name) => !discovered.includes(name));
    const witnessed = events
      .filter((event) => event.type === "npc.cast")
      .map(({ spell, caster }) => `${spell?.name ?? "an unknown spell"} (${caster})`);
    return [
      ...lineOf("Discovered", discovered),
      ...lineOf(discovered.length > 0 ? "Also cast" : "Cast", others),
      ...lineOf("Witnessed", witnessed),
    ];
  },
};
