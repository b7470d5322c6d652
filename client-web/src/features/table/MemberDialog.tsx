import { pickCard } from "@/cards/CardPicker";
import type { Character } from "@/protocol";
import { goTo } from "@/shell/route";
import { Slot } from "@/shell/Slot";
import { send } from "@/store/commands";
import { characterById, holdsHand, playsWithHands } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { Dialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { Stepper } from "@/ui/Stepper";
import { fetchCard, MovableCards } from "./moving";

/** The DM's repairs to one character. */
export function MemberDialog({ id, close }: { id: string; close: () => void }) {
  const character = characterById(id);
  if (!character) return null;
  const visit = (...tab: string[]) => {
    close();
    goTo("character", id, ...tab);
  };
  return (
    <Dialog title={character.name} onClose={close}>
      {holdsHand(character) && character.deck && <HandRepairs character={character} deck={character.deck} />}
      {playsWithHands() && (
        <Stepper
          label={`Hit dice left, of ${character.level}`}
          min={0}
          max={character.level}
          value={character.hit_dice}
          onChange={(hit_dice) => send({ type: "hit_dice.set", character: id, hit_dice })}
        />
      )}
      <div class="columns">
        <Button onClick={() => visit()}>Act for them</Button>
        <Button onClick={() => visit("sheet")}>Open the sheet</Button>
        <Slot of="party.actions" character={character} />
      </div>
    </Dialog>
  );
}

function HandRepairs({ character: { id, name }, deck }: { character: Character; deck: string }) {
  async function give() {
    const card = await pickCard(`A card for ${name}`);
    if (card) await fetchCard(card, deck, `hand:${id}`);
  }

  async function dealAgain() {
    const body = `${name}'s cards go back into the pile, and a full hand is dealt.`;
    if (await confirm({ title: "Deal again?", body, action: "Deal" }))
      await send({ type: "hand.deal", character: id });
  }

  return (
    <>
      <Secret title={`Only you and ${name} see this`}>
        {view.obstacles[id] && <p class="small">{view.obstacles[id]}</p>}
        <MovableCards deck={deck} from={`hand:${id}`} />
      </Secret>
      <div class="columns">
        <Button onClick={() => send({ type: "hand.draw", character: id, count: 1 })}>Draw one</Button>
        <Button onClick={give}>Give a card</Button>
        <Button onClick={dealAgain}>Deal again</Button>
      </div>
    </>
  );
}
