import { useEffect, useState } from "preact/hooks";
import { Form, TextField } from "@/forms/fields";
import { appAddress } from "@/net/upgrade";
import { limits } from "@/protocol/constants";
import { SplashPage } from "@/shell/SplashPage";
import { showPage } from "@/shell/showPage";
import { Button } from "@/ui/Button";
import { messageOf, toastError } from "@/ui/notices";
import { ClaimSeat, ownClaim } from "./ClaimSeat";
import { SeatLinks } from "./SeatLinks";
import { logIn, takeSeat } from "./seating";
import type { Visit } from "./visit";

/** Shows that the link is opening only if its answer is not here already. */
export async function showVisit(visiting: Promise<Visit | null>): Promise<void> {
  const waiting = setTimeout(() => showPage(<SplashPage title="Taking your seat…" />));
  const page = await visiting.then(
    (visit) => visit && <JoinPage {...visit} />,
    (error) => <SplashPage title="This link did not open" text={messageOf(error)} homeLink />,
  );
  if (!page) return;
  clearTimeout(waiting);
  showPage(page);
}

function JoinPage({ campaign, session, invited }: Visit) {
  // The table comes into the cache while a name is typed.
  useEffect(() => {
    fetch(appAddress(), { priority: "low" })
      .then((script) => script.blob())
      .catch(() => {});
  }, []);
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
