import { useState } from "preact/hooks";
import { Form, SelectField, TextField } from "@/forms/fields";
import { SpellField } from "@/games/magic/spells/SpellField";
import type { Showing, VillainView } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { CasterFigures } from "./CasterFigures";
import { npcsAndFoes, SHOWINGS } from "./signatures";
import { villainOf } from "./villainOf";

interface Row {
  spell: string;
  showing: Showing;
}

interface Props {
  /** None for a new one. */
  villain?: VillainView;
  /** A spell to add. */
  spell?: string;
  close: () => void;
}

const rowOf = (spell: string): Row => ({ spell, showing: "withheld" });

function rowsOf({ villain, spell }: Props): Row[] {
  const rows = villain?.spells.map(({ spell, showing }) => ({ spell, showing })) ?? [];
  if (spell && !rows.some((row) => row.spell === spell)) rows.push(rowOf(spell));
  return rows.length > 0 ? rows : [rowOf("")];
}

function VillainDialog(props: Props) {
  const { villain, close } = props;
  const [name, setName] = useState(villain?.name ?? "");
  const [rows, setRows] = useState(rowsOf(props));
  const [figures, setFigures] = useState({ dc: villain?.dc, level: villain?.level });
  const change = (at: number, part: Partial<Row>) =>
    setRows(rows.map((row, index) => (index === at ? { ...row, ...part } : row)));
  const namesake = view.villains.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  const unready = villain ? [] : npcsAndFoes().filter((each) => !villainOf(each));

  async function save() {
    const spells = rows.filter(({ spell }) => spell.trim());
    if (await send({ type: "villain.write", name, spells, ...figures, replaces: villain?.name })) close();
  }

  return (
    <Dialog title="A villain's signature spells" onClose={close}>
      <Secret>
        <Form onSubmit={save}>
          <TextField
            label="Name"
            hint="A foe or an NPC of this name, now or later, has these spells."
            placeholder="The hag"
            required
            maxLength={limits.name}
            value={name}
            onChange={setName}
          />
          {unready.length > 0 && (
            <div class="row">
              {[...new Set(unready.map((each) => each.name.replace(/ \d+$/, "")))].map((other) => (
                <Button key={other} kind="chip" pressed={other === name} onClick={() => setName(other)}>
                  {other}
                </Button>
              ))}
            </div>
          )}
          {rows.map((row, at) => (
            <div key={at} class="columns">
              <SpellField
                label={`Spell ${at + 1}`}
                fromCards
                hint="Left empty, it is dropped."
                value={row.spell}
                onChange={(spell) => change(at, { spell })}
              />
              <SelectField
                label="The players see"
                options={SHOWINGS}
                value={row.showing}
                onChange={(showing) => change(at, { showing })}
              />
            </div>
          ))}
          <Button
            off={rows.length >= limits.signatures && `A villain has ${limits.signatures} spells at most.`}
            onClick={() => setRows([...rows, rowOf("")])}
          >
            Another spell
          </Button>
          <CasterFigures value={figures} onChange={(part) => setFigures({ ...figures, ...part })} />
          <Button
            kind="gold"
            wide
            submit
            off={!villain && namesake && `There is a villain called ${namesake.name} already. Edit that one.`}
          >
            Save
          </Button>
        </Form>
      </Secret>
    </Dialog>
  );
}

export const editVillain = (villain?: VillainView, spell?: string): void =>
  openDialog((close) => <VillainDialog villain={villain} spell={spell} close={close} />);

/** Asks whose signature a spell is to be, if there is anyone to choose from. */
export function giveToVillain(spell: string): void {
  if (view.villains.length === 0) {
    editVillain(undefined, spell);
    return;
  }
  openDialog((close) => {
    const choose = (villain?: VillainView) => () => {
      close();
      editVillain(villain, spell);
    };
    return (
      <Dialog title="Whose signature spell?" onClose={close}>
        <Secret>
          {view.villains.map((villain) => (
            <Button key={villain.name} wide onClick={choose(villain)}>
              {villain.name}
            </Button>
          ))}
          <Button kind="gold" wide onClick={choose()}>
            A new villain
          </Button>
        </Secret>
      </Dialog>
    );
  });
}
