import { CardRow } from "@/cards/CardRow";
import type { Character } from "@/protocol";
import { limits } from "@/protocol/constants";
import { forDm, lazy } from "@/shell/lazy";
import { Slot } from "@/shell/Slot";
import { send } from "@/store/commands";
import { actsFor, attributeName, callingOf, holdsHand, owns, playsMagic, playsRealCards } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { signed } from "@/ui/words";
import { CharacterForm } from "./CharacterForm";

const DmSay = forDm(async () => (await import("./DmSay")).DmSay);
const RetireDialog = lazy(async () => (await import("./RetireDialog")).RetireDialog);

interface Props {
  character: Character;
}

export function Figures({ figures }: { figures: [name: string, value: string | number | undefined][] }) {
  return (
    <dl class="columns character-figures">
      {figures.map(([name, value]) => (
        <div key={name} class="panel">
          <dt class="muted small">{name}</dt>
          <dd>{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

export function CharacterSheet({ character }: Props) {
  const { id, name, level } = character;

  function edit() {
    openDialog(
      (close) => (
        <Dialog title={`Edit ${name}`} onClose={close}>
          <CharacterForm editing={id} onDone={close} />
        </Dialog>
      ),
      () => actsFor(id),
    );
  }

  const retire = () =>
    openDialog(
      (close) => <RetireDialog character={character} close={close} />,
      () => actsFor(id),
    );

  return (
    <>
      <div class="centred">
        <h2 class="character-name">{name}</h2>
        <p class="muted">{callingOf(character)}</p>
      </div>
      <Figures figures={view.attributes.map((each) => [each.title, character.abilities[each.id]])} />
      {holdsHand(character) && <Magic character={character} />}
      <Slot of="character.sheet" character={character} />
      {owns(character) && (
        <div class="columns character-figures">
          <Button onClick={edit}>Edit</Button>
          {playsMagic() && (
            <Button
              off={level >= limits.level && "There is no higher level."}
              onClick={() => send({ type: "character.update", character: id, level: level + 1 })}
            >
              Level up
            </Button>
          )}
          <Button kind="danger" onClick={retire}>
            Retire
          </Button>
        </div>
      )}
      <DmSay character={character} />
    </>
  );
}

function Magic({ character }: Props) {
  return (
    <>
      <Figures
        figures={[
          ["Hit dice", `${character.hit_dice} of ${character.level}`],
          ["Save DC", character.save_dc],
          ["Spell attack", signed(character.attack_bonus)],
        ]}
      />
      <div class="panel row">
        <CardRow label="Innate arcana" cards={character.innate} size="small" />
        <p class="grow">
          Holds up to {character.hand_max} {playsRealCards() && "real "}cards and casts with{" "}
          {attributeName(character.casting_ability)}.{" "}
          {character.innate.length > 0 && "Any card can stand in for this innate arcana."}
        </p>
      </div>
    </>
  );
}
