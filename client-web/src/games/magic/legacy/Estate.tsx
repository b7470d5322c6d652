import { Fragment } from "preact";
import { CardRow } from "@/cards/CardRow";
import { inDeckOrder } from "@/cards/deck";
import { gold, playsWithArtifacts } from "@/games/magic/artifacts/goods";
import { openGrimoireOf } from "@/games/magic/grimoire/reader";
import type { Departed } from "@/protocol";
import { lazy } from "@/shell/lazy";
import { useQuery } from "@/store/queries";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { Secret } from "@/ui/Secret";
import { counted } from "@/ui/words";

const HandOn = lazy(async () => (await import("./HandOn")).HandOn);

/** What a fallen or retired character still has, for its player and the DM. */
export function Estate({ character }: { character: Departed }) {
  const estate = useQuery({ type: "estate", character: character.id }, ["trade"]);
  const Frame = isDm() ? Secret : Fragment;
  return (
    <Frame>
      <Loaded from={estate}>
        {(left) => (
          <>
            {playsWithArtifacts() && (
              <p>
                {character.name} leaves {counted(left.cards.length, "artifact")} and {gold(left.gold)}.
              </p>
            )}
            {left.cards.length > 0 && (
              <CardRow label="Artifacts" cards={inDeckOrder(left.cards)} size="small" />
            )}
            <Button onClick={() => openGrimoireOf(character.id)}>Read the journal and lore</Button>
            {isDm() && <HandOn character={character} left={left} />}
          </>
        )}
      </Loaded>
    </Frame>
  );
}
