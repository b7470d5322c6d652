import { useEffect, useMemo, useState } from "preact/hooks";
import { Form, TextField } from "@/forms/fields";
import { seatAddress } from "@/net/address";
import { requireCookies } from "@/net/cookies";
import { http } from "@/net/http";
import { secretIn } from "@/net/secrets";
import { appAddress } from "@/net/upgrade";
import type { Invitation, Session } from "@/protocol";
import { limits } from "@/protocol/constants";
import { SplashPage } from "@/shell/SplashPage";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/notices";
import { useLoad } from "@/ui/useLoad";
import { ClaimSeat, ownClaim } from "./ClaimSeat";
import { SeatLinks } from "./SeatLinks";
import { logIn, routeOf, sessionIn, takeSeat } from "./seating";

interface Visit {
  session: Session | null;
  invited?: Invitation & { invite: string };
}

/** Null once the page is on its way to a seat. */
async function openLink(campaign: string): Promise<Visit | null> {
  requireCookies();
  const key = secretIn(location.hash, "key");
  if (key) {
    location.replace(await logIn(campaign, key));
    return null;
  }
  const invite = secretIn(location.hash, "invite");
  const asked = invite ? http<Invitation>("POST", routeOf(campaign, "invitation"), { invite }) : null;
  const [session, invitation] = await Promise.all([sessionIn(campaign), asked?.catch(() => null)]);
  if (invite && invitation) return { session, invited: { ...invitation, invite } };
  // Players come back by the invite in their chat history, long after it was replaced. Anyone else is told why it failed.
  if (!session) await asked;
  const [only, another] = session?.seats ?? [];
  if (!only || another) return { session };
  location.replace(seatAddress(campaign, only.seat) + (invite ? "" : location.hash));
  return null;
}

/** A campaign's address without a seat: an invite, a personal link, or a bookmark. */
export function JoinPage({ campaign }: { campaign: string }) {
  // Asked before the first paint, which on a slow phone takes as long as the answer. `useLoad` reports a failure.
  const opening = useMemo(() => openLink(campaign), []);
  opening.catch(() => {});
  const { data, error } = useLoad(() => opening);
  // The table comes into the cache while a name is typed.
  useEffect(() => {
    if (data)
      fetch(appAddress(), { priority: "low" })
        .then((script) => script.blob())
        .catch(() => {});
  }, [data]);
  if (error) return <SplashPage title="This link did not open" text={error} homeLink />;
  if (!data) return <SplashPage title="Taking your seat…" />;

  const { session, invited } = data;
  const name = invited?.name ?? session?.name;
  if (!name) {
    const advice = "Open your personal link in this browser, or ask your DM for a new link or an invite.";
    return <SplashPage title="You have no seat here yet" text={advice} homeLink />;
  }
  const verb = invited?.role === "spectator" ? "watch" : "play";
  return (
    <SplashPage title={name} text={invited && `You are invited to ${verb}.`}>
      {session && (
        <section class="panel stack">
          <h2>Welcome back</h2>
          <SeatLinks campaign={campaign} session={session} />
        </section>
      )}
      {invited && <Invited campaign={campaign} invited={invited} again={session !== null} />}
    </SplashPage>
  );
}

interface InvitedProps {
  campaign: string;
  invited: NonNullable<Visit["invited"]>;
  again: boolean;
}

function Invited(props: InvitedProps) {
  const { campaign, invited } = props;
  const [returning, setReturning] = useState(
    invited.seats.length > 0 && (ownClaim.peek() !== null || location.hash.includes("&returning")),
  );
  if (returning) return <ClaimSeat campaign={campaign} {...invited} onBack={() => setReturning(false)} />;
  return <Join {...props} onReturning={() => setReturning(true)} />;
}

function Join({
  campaign,
  invited: { invite, seats },
  again,
  onReturning,
}: InvitedProps & { onReturning: () => void }) {
  const [name, setName] = useState("");
  const namesake = seats.find((seat) => seat.name.toLowerCase() === name.trim().toLowerCase());
  async function join() {
    const { key } = await takeSeat(campaign, invite, name);
    location.replace(await logIn(campaign, key));
  }
  return (
    <section class="panel stack">
      {again && <h2>Or take another seat</h2>}
      <Form onSubmit={() => join().catch(toastError)}>
        <TextField
          label="Your name"
          hint={
            namesake
              ? `${namesake.name} has a seat here. If that is you, choose “I already have a seat”.`
              : "What your friends call you. There is no account and no password."
          }
          value={name}
          onChange={setName}
          maxLength={limits.name}
          required
        />
        <Button kind={namesake ? "plain" : "gold"} wide submit>
          Take a seat
        </Button>
      </Form>
      {seats.length > 0 && (
        <Button kind={namesake ? "gold" : "plain"} wide onClick={onReturning}>
          I already have a seat
        </Button>
      )}
    </section>
  );
}
