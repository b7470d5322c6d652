import { draft } from "@/browser/drafts";
import { Choice } from "@/forms/Choice";
import { Form, NumberField, TextField } from "@/forms/fields";
import { SpellField } from "@/games/magic/spells/SpellField";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { aimAt, fighterNamed } from "../aim";
import { TargetField } from "../TargetField";

const SHOWINGS = [
  { value: "named", label: "Cards and spell", hint: "It goes into everyone's journal." },
  { value: "withheld", label: "Cards only", hint: "They see the cards, and must guess the spell." },
  { value: "secret", label: "Nothing", hint: "Only your chronicle records it." },
] as const;

const RECENT_KEPT = 6;

interface Casting {
  caster: string;
  spell: string;
  showing: (typeof SHOWINGS)[number]["value"];
  dc?: number;
  level?: number;
}

const secrecyOf = (showing: Casting["showing"]): number =>
  SHOWINGS.findIndex(({ value }) => value === showing);

/** Casting again shows no more than it did before, nor more than is chosen now. */
const noMoreThan = (chosen: Casting["showing"], casting: Casting): Casting =>
  secrecyOf(chosen) > secrecyOf(casting.showing) ? { ...casting, showing: chosen } : casting;

const form = draft<Casting & { target: string }>("npc", {
  caster: "",
  spell: "",
  showing: "named",
  target: "",
});
const recent = draft<Casting[]>("npc-recent", []);

const change = (part: Partial<typeof form.value>) => {
  form.value = { ...form.value, ...part };
};

export function NpcDialog({ close }: { close: () => void }) {
  const { target, ...typed } = form.value;

  async function cast(casting: Casting) {
    const { caster, spell, showing, dc, level } = casting;
    const aim = target.trim() ? aimAt(target.trim()) : {};
    const fighter = fighterNamed(caster, [...view.foes, ...view.characters])?.id;
    const shown = { withheld: showing === "withheld", secret: showing === "secret" };
    if (!(await send({ type: "npc.cast", caster, spell, fighter, dc, level, ...aim, ...shown }))) return;
    const others = recent.value.filter((each) => each.caster !== caster || each.spell !== spell);
    recent.value = [casting, ...others].slice(0, RECENT_KEPT);
    change({ spell: "", target: "" });
    close();
  }

  return (
    <Dialog title="An NPC casts" onClose={close}>
      <p class="muted">The table shows cards that truly cast the spell. No pile is touched.</p>
      <Secret>
        {recent.value.length > 0 && (
          <fieldset class="row" aria-label="Cast again">
            {recent.value
              .map((each) => noMoreThan(typed.showing, each))
              .map((casting) => (
                <Button
                  key={`${casting.caster}/${casting.spell}`}
                  kind="chip"
                  detail={casting.showing !== "named" && casting.showing}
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
          <SpellField label="Spell" required value={typed.spell} onChange={(spell) => change({ spell })} />
          <TargetField value={target} onChange={(target) => change({ target })} />
          <details class="small">
            <summary>The caster's figures</summary>
            <div class="columns">
              <NumberField
                label="Save DC"
                hint="The attack bonus is 8 less."
                placeholder="13"
                min={1}
                max={limits.spell_dc}
                value={typed.dc ?? null}
                onChange={(dc) => change({ dc: dc ?? undefined })}
              />
              <NumberField
                label="Caster level"
                placeholder="5"
                min={1}
                max={limits.level}
                value={typed.level ?? null}
                onChange={(level) => change({ level: level ?? undefined })}
              />
            </div>
          </details>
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
