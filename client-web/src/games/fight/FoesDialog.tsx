import { useState } from "preact/hooks";
import { Checkbox, Form, NumberField, TextField } from "@/forms/fields";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { visibleCharacters } from "@/store/game";
import { useQuery } from "@/store/queries";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { counted } from "@/ui/words";
import { openFighter } from "./dialogs";
import { foes } from "./fighters";
import { monsterCalled, monstersLike, readFoes } from "./typedFoes";

const MOST_SUGGESTIONS = 6;

function AddFoes({ onAdded }: { onAdded: () => void }) {
  const monsters = useQuery({ type: "monsters" }, []).data?.monsters;
  const [typed, setTyped] = useState("");
  const [ac, setAc] = useState<number | null>(null);
  const [hp, setHp] = useState<number | null>(null);
  const [hidden, setHidden] = useState(false);
  const { count, name } = readFoes(typed);
  const monster = monsterCalled(monsters ?? [], name);
  const like = monstersLike(monsters ?? [], name).filter((other) => other !== monster);

  async function add(who: { monster: string } | { name: string }) {
    const numbers = { ac: ac ?? undefined, hp: hp ?? undefined };
    if (!(await send({ type: "foe.add", ...who, count, ...numbers, hidden }))) return;
    setTyped("");
    setAc(null);
    setHp(null);
    onAdded();
  }

  const verdict = monster
    ? `${monster.name}, challenge ${monster.challenge}.`
    : "Your own, with whatever numbers you give.";
  return (
    <Form onSubmit={() => add(monster ? { monster: monster.name } : { name })}>
      <TextField
        label="Foes"
        placeholder="3 goblins"
        hint={name && monsters ? verdict : "A built-in monster, or any name."}
        value={typed}
        onChange={setTyped}
        maxLength={limits.name}
        required
        autofocus
      />
      {like.length > 0 && (
        <div class="row">
          {like.slice(0, MOST_SUGGESTIONS).map((other) => (
            <Button
              key={other.name}
              kind="chip"
              label={`Add ${other.name}`}
              onClick={() => add({ monster: other.name })}
            >
              + {other.name}
            </Button>
          ))}
        </div>
      )}
      <div class="columns">
        <NumberField
          label="AC"
          min={1}
          max={limits.ac}
          placeholder={String(monster?.ac ?? "")}
          value={ac}
          onChange={setAc}
        />
        <NumberField
          label="Hit points"
          min={1}
          max={limits.hit_points}
          placeholder={String(monster?.hp ?? "")}
          value={hp}
          onChange={setHp}
        />
      </div>
      <Checkbox label="Hidden" hint="until you show them" value={hidden} onChange={setHidden} />
      <Button submit kind={name ? "gold" : "plain"} off={!monsters && "The monsters are on their way."}>
        Add {count > 1 && counted(count, "foe")}
      </Button>
    </Form>
  );
}

export function FoesDialog({ close }: { close: () => void }) {
  const waiting = foes().length;
  const begin = async () => (await send({ type: "fight.begin" })) && close();
  return (
    <Dialog title={view.fight ? "More foes" : "A fight"} onClose={close}>
      <Secret>
        <AddFoes onAdded={() => view.fight && close()} />
      </Secret>
      {!view.fight && (
        <>
          <Button
            kind={waiting > 0 ? "gold" : "plain"}
            wide
            detail={`The party and ${counted(waiting, "foe")}`}
            onClick={begin}
          >
            Roll initiative
          </Button>
          <details>
            <summary>The party's hit points and effects</summary>
            <div class="row">
              {visibleCharacters().map(({ id, name }) => (
                <Button key={id} kind="chip" onClick={() => openFighter(id)}>
                  {name}
                </Button>
              ))}
            </div>
          </details>
        </>
      )}
    </Dialog>
  );
}
