import { CardPicker } from "@/cards/CardPicker";
import { type CardId, MAJORS } from "@/cards/deck";
import { Checkbox, Form, NumberField, SelectField } from "@/forms/fields";
import { useEdits } from "@/forms/useEdits";
import type { Overrides } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { characterById } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";

/** The DM's word against the class table. */
export function OverridesDialog({ id, close }: { id: string; close: () => void }) {
  const character = characterById(id);
  const { values: overrides, edited, change } = useEdits<Overrides>(character?.overrides ?? {});
  if (!character) return null;
  const { innate } = overrides;
  const abilities = view.attributes.map(({ id, title }) => ({ value: id, label: title }));

  function toggle(card: CardId) {
    change({
      innate: innate?.includes(card) ? innate.filter((each) => each !== card) : [...(innate ?? []), card],
    });
  }

  async function save() {
    if (!edited || (await send({ type: "character.update", character: id, overrides }))) close();
  }

  return (
    <Dialog title={`${character.name}'s magic`} onClose={close}>
      <Form onSubmit={save}>
        <p class="muted">For multiclassing and homebrew. Whatever you leave alone follows the class.</p>
        <NumberField
          label="Hand size"
          placeholder="by class"
          min={0}
          max={limits.hand}
          value={overrides.hand_size ?? null}
          onChange={(size) => change({ hand_size: size ?? undefined })}
        />
        <SelectField
          label="Casts with"
          options={[{ value: "", label: "By class" }, ...abilities]}
          value={overrides.casting_ability ?? ""}
          onChange={(ability) => change({ casting_ability: ability || undefined })}
        />
        <NumberField
          label="Bonus to checks"
          hint="Added to every redirect, choke and channel."
          placeholder="0"
          min={-limits.modifier}
          max={limits.modifier}
          value={overrides.check_bonus ?? null}
          onChange={(bonus) => change({ check_bonus: bonus ?? undefined })}
        />
        <Checkbox
          label="Choose the innate arcana"
          value={innate !== undefined}
          onChange={(own) => change({ innate: own ? character.innate : undefined })}
        />
        {innate && <CardPicker cards={MAJORS} selected={innate} onPick={toggle} />}
        <Button kind="gold" wide submit>
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
