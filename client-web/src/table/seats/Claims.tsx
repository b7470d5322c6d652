import type { WaitingClaim } from "@/protocol";
import { send } from "@/store/commands";
import { seatById } from "@/store/game";
import { online, view } from "@/store/view";
import { Button } from "@/ui/Button";
import "./seats.css";

const admit = ({ id }: WaitingClaim) => send({ type: "seat.admit", claim: id });

/** Why the DM should ask for the code before admitting it, if there is a reason. */
function doubtAbout({ id, seat }: WaitingClaim): string | null {
  if (view.claims.some((other) => other.seat === seat && other.id !== id))
    return "More than one asks for this seat.";
  return online.value.includes(seat) ? "This seat is here already, on another device." : null;
}

/** On every page of the DM's: those who ask for their seat back. */
export function Claims() {
  const undoubted = view.claims.filter((claim) => !doubtAbout(claim));
  return (
    <section class="claims panel stack" aria-label="Asking for their seats">
      <ul class="stack plain-list">
        {view.claims.map((claim) => (
          <ClaimRow key={claim.id} claim={claim} />
        ))}
      </ul>
      {undoubted.length > 1 && (
        <Button kind="gold" onClick={() => Promise.all(undoubted.map(admit))}>
          {undoubted.length === view.claims.length
            ? "Admit them all"
            : `Admit the ${undoubted.length} not in doubt`}
        </Button>
      )}
    </section>
  );
}

function ClaimRow({ claim }: { claim: WaitingClaim }) {
  const name = seatById(claim.seat)?.name;
  const doubt = doubtAbout(claim);
  return (
    <li class="row">
      <p class="grow">
        <b>
          <bdi>{name}</bdi>
        </b>{" "}
        asks to come back, with code <b class="gold">{claim.code}</b>.
        {doubt && <span class="bad small"> {doubt} Ask for the code.</span>}
      </p>
      <Button label={`Admit ${name}, code ${claim.code}`} onClick={() => admit(claim)}>
        Admit
      </Button>
      <Button
        kind="quiet"
        label={`Refuse ${name}, code ${claim.code}`}
        onClick={() => send({ type: "seat.refuse", claim: claim.id })}
      >
        Refuse
      </Button>
    </li>
  );
}
