import { pickCard } from "@/cards/CardPicker";
import { MAJORS, shortName } from "@/cards/deck";
import type { ExtraArcanum } from "@/protocol";
import { extraArcanaLevels } from "@/protocol/constants";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { capitalised } from "@/ui/words";
import "./extra-arcana.dm.css";

function save(name: string, arcana: ExtraArcanum[]) {
  return send({
    type: "settings.update",
    settings: { extra_arcana: { ...view.settings.extra_arcana, [name]: arcana } },
  });
}

function Cell({ name, level }: { name: string; level: number }) {
  const arcana = view.settings.extra_arcana[name] ?? [];
  const gained = arcana.find((each) => each.level === level);
  const where = `${name} at level ${level}`;

  async function add() {
    const card = await pickCard(`For a ${where}`, MAJORS);
    if (card) await save(name, [...arcana, { level, card }]);
  }

  if (!gained) {
    return (
      <Button kind="quiet" label={`Add an arcana for a ${where}`} onClick={add}>
        Add
      </Button>
    );
  }
  const remove = () =>
    save(
      name,
      arcana.filter((each) => each !== gained),
    );
  return (
    <Button kind="chip" label={`Remove ${shortName(gained.card)} from a ${where}`} onClick={remove}>
      {shortName(gained.card)} ✕
    </Button>
  );
}

export function ExtraArcana() {
  return (
    <fieldset class="field">
      <legend>More innate arcana at higher levels</legend>
      <p class="muted small">
        Some classes gain another at these levels. Which ones is in the author's full rules, so it is yours to
        fill in.
      </p>
      <table class="extra-arcana small">
        <thead>
          <tr>
            <th scope="col">Class</th>
            {extraArcanaLevels.map((level) => (
              <th key={level} scope="col">
                Level {level}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.classes.map(({ name }) => (
            <tr key={name}>
              <th scope="row">{capitalised(name)}</th>
              {extraArcanaLevels.map((level) => (
                <td key={level}>
                  <Cell name={name} level={level} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </fieldset>
  );
}
