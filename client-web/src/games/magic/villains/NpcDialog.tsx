import { draft } from "@/browser/drafts";
import { Choice } from "@/forms/Choice";
import { Form, TextField } from "@/forms/fields";
import { TargetField } from "@/games/magic/casting/TargetField";
import { SpellField } from "@/games/magic/spells/SpellField";
import type { Showing, VillainView } from "@/protocol";
import { limits } from "@/protocol/constants";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { CasterFigures } from "./CasterFigures";
import { castAsNpc, type NpcCasting, npcsAndFoes, SHOWINGS, showingInWords } from "./signatures";
import { villainOf } from "./villainOf";

const VILLAINS_OFFERED = 4;

const secrecyOf = (showing: Showing): number => SHOWINGS.findIndex(({ value }) => value === showing);

const form = draft<NpcCasting & { target: string }>("npc", {
  caster: "",
  spell: "",
  showing: "named",
  target: "",
});

const change = (part: Partial<typeof form.value>) => {
  form.value = { ...form.value, ...part };
};

/** Those on the table, then the newest, and in any case the one who is named. */
function likeliest(named: string): VillainView[] {
  const present = npcsAndFoes().flatMap((each) => villainOf(each) ?? []);
  const first = [...new Set([...present, ...[...view.villains].reverse()])].slice(0, VILLAINS_OFFERED);
  return [...new Set([...first, villainOf({ name: named }) ?? []].flat())];
}

export function NpcDialog({ close }: { close: () => void }) {
  const typed = form.value;
  // A signature shows no more than it is set to, nor more than is chosen now.
  const signatures = likeliest(typed.caster).flatMap(({ name, spells }) =>
    spells.map(({ spell, showing }) => ({
      caster: name,
      spell,
      showing: secrecyOf(typed.showing) > secrecyOf(showing) ? typed.showing : showing,
      target: typed.target,
    })),
  );

  async function cast(casting: NpcCasting) {
    if (!(await castAsNpc(casting))) return;
    // The villain keeps its figures, and the next caster may be another.
    change({ spell: "", target: "", dc: undefined, level: undefined });
    close();
  }

  return (
    <Dialog title="An NPC casts" onClose={close}>
      <p class="muted">
        The table shows cards that truly cast the spell, and the same ones each time. No pile is touched.
      </p>
      <Secret>
        {signatures.length > 0 && (
          <fieldset class="row" aria-label="Signature spells">
            {signatures.map((casting) => (
              <Button
                key={`${casting.caster}/${casting.spell}`}
                kind="chip"
                detail={casting.showing !== "named" && showingInWords(casting.showing)}
                onClick={() => cast(casting)}
              >
                {casting.caster} casts {casting.spell}
              </Button>
            ))}
          </fieldset>
        )}
        <Form onSubmit={() => cast(typed)}>
          <TextField
            label="Who casts"
            placeholder="The hag"
            required
            maxLength={limits.name}
            value={typed.caster}
            onChange={(caster) => change({ caster })}
          />
          <SpellField
            label="Spell"
            fromCards
            required
            value={typed.spell}
            onChange={(spell) => change({ spell })}
          />
          <TargetField value={typed.target} onChange={(target) => change({ target })} />
          <CasterFigures value={typed} onChange={change} />
          <Choice
            label="The players see"
            options={SHOWINGS}
            value={typed.showing}
            onChange={(showing) => change({ showing })}
          />
          <Button kind="gold" wide submit>
            Cast it
          </Button>
        </Form>
      </Secret>
    </Dialog>
  );
}
