import { OutlineCards } from "@/games/magic/journal/OutlineCards";
import type { VillainView } from "@/protocol";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { showingInWords } from "./signatures";
import { editVillain } from "./VillainDialog";

function Villain({ villain }: { villain: VillainView }) {
  const { name, spells, dc, level } = villain;

  async function remove() {
    const body = "What the players have seen stays in their journals. This cannot be undone.";
    if (await confirm({ title: `Remove ${name}?`, body, action: "Remove", danger: true }))
      await send({ type: "villain.remove", name });
  }

  return (
    <article class="panel stack tight" aria-label={name}>
      <div class="row">
        <h3 class="grow">
          <bdi>{name}</bdi>{" "}
          <span class="muted small">
            {[dc && `DC ${dc}`, level && `level ${level}`].filter(Boolean).join(" · ")}
          </span>
        </h3>
        <Button kind="quiet" onClick={() => editVillain(villain)}>
          Edit
        </Button>
        <Button kind="quiet" onClick={remove}>
          Remove
        </Button>
      </div>
      {spells.map(({ spell, asterism, showing }) => (
        <div key={spell} class="row">
          <OutlineCards of={asterism ?? {}} />
          <p class="grow">
            <b>{spell}</b>
            <br />
            <span class="muted small">
              {asterism
                ? `The players see ${showingInWords(showing)}.`
                : "The list has changed under it. The next cast finds other cards, if any cast it."}
            </span>
          </p>
        </div>
      ))}
    </article>
  );
}

/** The villains' part of the DM's prep. */
export function Villains() {
  return (
    <section class="stack" aria-label="Villains">
      <div class="row spread">
        <h2>Villains</h2>
        <Button onClick={() => editVillain()}>New villain</Button>
      </div>
      {view.villains.length === 0 && (
        <p class="muted">
          Give an NPC or a foe signature spells. Each is always the same three cards, so the party can learn
          it by watching.
        </p>
      )}
      {view.villains.map((villain) => (
        <Villain key={villain.name} villain={villain} />
      ))}
    </section>
  );
}
