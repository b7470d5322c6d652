import type { Departed } from "@/protocol";
import { lazy } from "@/shell/lazy";
import { goTo, route } from "@/shell/route";
import { Slot } from "@/shell/Slot";
import { callingOf, owns, seatById, visibleDeparted } from "@/store/game";
import { isDm, view } from "@/store/view";
import { Figures } from "@/table/characters/CharacterSheet";
import { Button } from "@/ui/Button";

const BringBack = lazy(async () => (await import("./BringBack")).BringBack);

/** Those who fell or retired. The address is `#/departed/<id>`. */
export function DepartedPage() {
  const all = visibleDeparted().reverse();
  const chosen = all.find(({ id }) => id === route.value[1]) ?? all.find(owns) ?? all[0];
  if (!chosen) return null;
  return (
    <>
      {all.length > 1 && (
        <div class="row">
          {all.map(({ id, name }) => (
            <Button key={id} kind="chip" pressed={id === chosen.id} onClick={() => goTo("departed", id)}>
              {name}
            </Button>
          ))}
        </div>
      )}
      <Sheet key={chosen.id} character={chosen} />
    </>
  );
}

function Sheet({ character }: { character: Departed }) {
  const player = seatById(character.seat);
  const facts = [
    character.fallen ? "Fallen" : "Retired",
    callingOf(character),
    player?.role === "dm" ? (character.hidden ? "hidden NPC" : "NPC") : `played by ${player?.name}`,
  ];
  return (
    <>
      <div class="centred">
        <h2 class="character-name">{character.name}</h2>
        <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <Figures figures={view.attributes.map((each) => [each.title, character.abilities[each.id]])} />
      {owns(character) && <Slot of="departed.sheet" character={character} />}
      {isDm() && <BringBack character={character} />}
    </>
  );
}
