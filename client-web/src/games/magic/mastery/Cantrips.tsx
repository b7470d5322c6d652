import { dismissAftermath } from "@/games/magic/casting/aftermath";
import { aimAt } from "@/games/magic/casting/aim";
import type { CantripView } from "@/protocol";
import type { Slots } from "@/shell/feature";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { toast } from "@/ui/notices";

function describe(cantrips: CantripView[]) {
  openDialog((close) => (
    <Dialog title="Your cantrips" onClose={close}>
      <p class="muted small">
        These take no cards. Any other cantrip joins them once you have cast it from cards.
      </p>
      {cantrips.map(({ name, range, digest, figures }) => (
        <div key={name} class="stack tight">
          <h3>{name}</h3>
          <p class="small">{digest}</p>
          <p class="gold small">{[range, figures].filter(Boolean).join(" · ")}</p>
        </div>
      ))}
    </Dialog>
  ));
}

/** With a target named, one tap casts. */
export function Cantrips({ character, target, spend }: Slots["hand.aimed"]) {
  const cantrips = view.cantrips[character.id];
  if (!cantrips || view.loans.some((loan) => loan.character === character.id)) return null;

  async function cast(spell: string) {
    if (!(await send({ type: "cast.cantrip", character: character.id, spell, ...aimAt(target) }))) return;
    toast(`You cast ${spell} at ${target}.`);
    dismissAftermath(character);
    spend();
    // Its dice wait at the top of the page.
    scrollTo(0, 0);
  }

  return (
    <section class="row" aria-label="Cantrips">
      <Button kind="quiet" label="Cantrips: what they do" onClick={() => describe(cantrips)}>
        Cantrips
      </Button>
      {cantrips.map(({ name }) => (
        <Button
          key={name}
          label={`Cast ${name}`}
          off={!target && "Name a target first."}
          onClick={() => cast(name)}
        >
          <bdi>{name}</bdi>
        </Button>
      ))}
    </section>
  );
}
