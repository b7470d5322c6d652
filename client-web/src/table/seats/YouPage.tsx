import { Rename } from "@/forms/Rename";
import { campaignUrl } from "@/net/address";
import { http } from "@/net/http";
import type { SeatMade } from "@/protocol";
import { Slot } from "@/shell/Slot";
import { send } from "@/store/commands";
import { seatById } from "@/store/game";
import { signOutOfBrowser } from "@/store/signOut";
import { isDm, mySeat } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { toastError } from "@/ui/notices";
import { showPersonalLink } from "./personalLink";

async function makeLink() {
  const { key } = await http<SeatMade>("POST", campaignUrl("api/keys"));
  showPersonalLink("Your personal link", key);
}

async function signOut() {
  const way = isDm() ? "a new one from whoever hosts the server" : "the invite and your DM’s say-so";
  const body = `The seat stays at the table. To come back you need your personal link, or ${way}.`;
  if (!(await confirm({ title: "Sign out here?", body, action: "Sign out", danger: true }))) return;
  await signOutOfBrowser();
}

export function YouPage() {
  return (
    <>
      <section class="panel">
        <Rename
          label="Your name"
          name={seatById(mySeat())?.name ?? ""}
          onRename={(name) => send({ type: "seat.rename", name })}
        />
      </section>
      <section class="panel stack">
        <h2>Your way back</h2>
        <p class="muted">
          This browser remembers your seat. A personal link opens it on any other device, so keep one
          somewhere safe.
        </p>
        <div class="row">
          <Button onClick={() => makeLink().catch(toastError)}>Make a personal link</Button>
          <Button kind="danger" onClick={() => signOut().catch(toastError)}>
            Sign out of this browser
          </Button>
        </div>
      </section>
      <Slot of="preferences" />
    </>
  );
}
