import { useEffect, useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { http, Refusal } from "@/net/http";
import type { ClaimMade, ClaimStatus, NamedSeat } from "@/protocol";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/notices";
import { logIn, routeOf } from "./seating";
import "./claim.css";

const ASK_EVERY_MS = 1500;

/** The claim that this tab waits on. It outlives a reload, and a trip to the chat app to send the code. */
export const ownClaim = draft<(ClaimMade & { name: string }) | null>("claim", null);

/** The address of the seat once the DM has admitted the claim, and null if that will never be. */
async function outcomeOf(campaign: string, { claim, key }: ClaimMade): Promise<string | null | "waiting"> {
  try {
    const { waiting } = await http<ClaimStatus>("GET", routeOf(campaign, `claims/${claim}`));
    return waiting ? "waiting" : await logIn(campaign, key);
  } catch (error) {
    return error instanceof Refusal && ["unauthorized", "not_found"].includes(error.code) ? null : "waiting";
  }
}

interface Props {
  campaign: string;
  invite: string;
  seats: NamedSeat[];
  onBack: () => void;
}

/** For someone whose seat this browser does not hold: they pick it, and the DM lets them in. */
export function ClaimSeat({ campaign, invite, seats, onBack }: Props) {
  const [refused, setRefused] = useState(false);
  const claim = ownClaim.value;

  useEffect(() => {
    if (!claim) return;
    let timer: number | undefined;
    const ask = async () => {
      const outcome = await outcomeOf(campaign, claim);
      if (ownClaim.peek() !== claim) return;
      if (outcome === "waiting") {
        timer = setTimeout(ask, ASK_EVERY_MS);
        return;
      }
      setRefused(outcome === null);
      ownClaim.value = null;
      if (outcome) location.replace(outcome);
    };
    ask();
    return () => clearTimeout(timer);
  }, [claim]);

  async function pick({ seat, name }: NamedSeat) {
    ownClaim.value = {
      ...(await http<ClaimMade>("POST", routeOf(campaign, "claims"), { invite, seat })),
      name,
    };
  }

  if (claim) {
    return (
      <section class="panel stack centred" aria-live="polite">
        <h2>Waiting for your DM</h2>
        <p>
          Tell them this code, so they know that it is really <bdi>{claim.name}</bdi>.
        </p>
        <p class="claim-code gold">{claim.code}</p>
        <p class="muted small">Your seat opens here as soon as they let you in.</p>
        <Button kind="quiet" onClick={() => (ownClaim.value = null)}>
          That is not me
        </Button>
      </section>
    );
  }
  return (
    <section class="panel stack">
      <h2>Which seat is yours?</h2>
      {refused && (
        <p class="bad" role="alert">
          Your DM said no, or did not answer within ten minutes. You can ask again.
        </p>
      )}
      <div class="columns">
        {seats.map((seat) => (
          <Button key={seat.seat} onClick={() => pick(seat).catch(toastError)}>
            <bdi>{seat.name}</bdi>
          </Button>
        ))}
      </div>
      <p class="muted small">Your DM lets you back in, with your character and all that you had.</p>
      <Button kind="quiet" onClick={onBack}>
        I am new here
      </Button>
    </section>
  );
}
