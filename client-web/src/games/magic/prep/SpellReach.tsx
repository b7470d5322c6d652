import { CORNERS, theCard } from "@/cards/deck";
import { playsWithArtifacts } from "@/games/magic/artifacts/goods";
import { OutlineCards } from "@/games/magic/journal/OutlineCards";
import { giveToVillain } from "@/games/magic/villains/VillainDialog";
import type { Asterism, CasterReach, WayToSpell } from "@/protocol";
import { send } from "@/store/commands";
import { characterById, playsRealCards } from "@/store/game";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { counted, listed } from "@/ui/words";
import { makeClue } from "./clues";
import { packParcel } from "./ParcelDialog";

const distanceOf = ({ ways }: CasterReach): number => ways[0]?.lacks.length ?? CORNERS.length;

function standing(reach: CasterReach): string {
  const distance = distanceOf(reach);
  if (distance === 0) return `can cast it from the ${reach.source} now`;
  return `is ${distance === 1 ? "one card" : counted(distance, "card")} away in the ${reach.source}`;
}

function Way({ spell, reach, way }: { spell: string; reach: CasterReach; way: WayToSpell }) {
  const { character, source } = reach;
  const { asterism, lacks, taken, known } = way;
  const lacking = listed(lacks.map(theCard));
  const give = () =>
    send({ type: source === "hand" ? "hand.give" : "satchel.give", character, cards: lacks });
  return (
    <div class="row">
      <OutlineCards of={asterism} />
      <div class="row grow">
        {known ? (
          <span class="tag gold">knows these cards</span>
        ) : (
          <Button kind="chip" onClick={() => makeClue(spell, asterism)}>
            Make a clue
          </Button>
        )}
        {taken && <span class="muted small">Lacks {lacking}, which another hand holds.</span>}
        {lacks.length > 0 && !taken && (
          <Button kind="chip" onClick={give}>
            Give {lacking}
          </Button>
        )}
      </div>
    </div>
  );
}

function Casters({ spell, casters }: { spell: string; casters: CasterReach[] }) {
  return (
    <>
      {casters.map((reach) => {
        const name = characterById(reach.character)?.name;
        // Those who are far off have many ways, all alike.
        const ways =
          distanceOf(reach) > 1 ? reach.ways.filter(({ taken }) => !taken).slice(0, 1) : reach.ways;
        return (
          <fieldset
            key={reach.character + reach.source}
            class="stack tight"
            aria-label={`${name}'s ${reach.source}`}
          >
            <p class={distanceOf(reach) === 0 ? "good" : undefined}>
              <b>
                <bdi>{name}</bdi>
              </b>{" "}
              {standing(reach)}.
            </p>
            {ways.map((way) => (
              <Way key={JSON.stringify(way.asterism)} spell={spell} reach={reach} way={way} />
            ))}
          </fieldset>
        );
      })}
    </>
  );
}

/** How the party might come by a spell. `asterism` is one that casts it. */
export function SpellReach({ name, asterism }: { name: string; asterism: Asterism }) {
  const reach = useQuery({ type: "list.reach", name });
  const nearest = reach.data?.casters[0]?.ways[0]?.asterism ?? asterism;
  const pack = () => packParcel({ name, cards: CORNERS.map((corner) => nearest[corner]) });
  return (
    <section class="panel stack" aria-label="Who could cast it">
      <h3 class="eyebrow">Who could cast it</h3>
      <Loaded from={reach}>
        {({ casters }) => {
          const near = casters.filter((each) => distanceOf(each) <= 1);
          return (
            <>
              {playsRealCards() ? (
                <p class="muted">Real hands are not known here, so they are not counted.</p>
              ) : (
                near.length === 0 && <p class="muted">Nobody is within one card of it.</p>
              )}
              <Casters spell={name} casters={near} />
              {casters.length > near.length && (
                <details>
                  <summary>Further away</summary>
                  <div class="stack">
                    <Casters spell={name} casters={casters.filter((each) => !near.includes(each))} />
                  </div>
                </details>
              )}
            </>
          );
        }}
      </Loaded>
      <div class="row">
        <Button onClick={() => makeClue(name, nearest)}>Make a clue for it</Button>
        {playsWithArtifacts() && <Button onClick={pack}>Pack its cards</Button>}
        <Button onClick={() => giveToVillain(name)}>Give it to a villain</Button>
      </div>
    </section>
  );
}
