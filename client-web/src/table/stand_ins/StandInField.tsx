import { SelectField } from "@/forms/fields";
import type { Seat } from "@/protocol";
import { send } from "@/store/commands";
import { standInFor } from "@/store/game";
import { isDm, view } from "@/store/view";

export function StandInField({ seat }: { seat: Seat }) {
  const current = standInFor(seat.id);
  const friends = view.seats.filter(
    ({ id, role }) => role === "player" && id !== seat.id && (id === current?.id || !standInFor(id)),
  );
  if (friends.length === 0) return null;
  return (
    <section class={isDm() ? undefined : "panel"}>
      <SelectField
        label={isDm() ? `Stand-in, while ${seat.name} is away` : "Stand-in, while you are away"}
        hint="A stand-in plays the character, and reads no note, guess or whisper."
        options={[
          { value: "", label: "Nobody" },
          ...friends.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={current?.id ?? ""}
        onChange={(friend) => send({ type: "seat.stand_in", seat: seat.id, stand_in: friend || null })}
      />
    </section>
  );
}
