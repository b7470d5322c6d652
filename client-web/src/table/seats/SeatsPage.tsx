import { campaignUrl } from "@/net/address";
import { http } from "@/net/http";
import type { Seat, SeatMade } from "@/protocol";
import { route } from "@/shell/route";
import { Slot } from "@/shell/Slot";
import { send } from "@/store/commands";
import { playsRealCards, seatById } from "@/store/game";
import { connection } from "@/store/session";
import { mySeat, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { toastError } from "@/ui/notices";
import { listed } from "@/ui/words";
import { Invite, InviteBack } from "./Invite";
import { ClosedBox } from "./Newcomers";
import { Presence } from "./Presence";
import { showPersonalLink } from "./personalLink";

export function SeatsPage() {
  const others = view.seats.filter(({ role }) => role !== "dm");
  return (
    <>
      {route.value[1] === "back" && others.length > 0 ? <InviteBack /> : <Invite />}
      <ClosedBox />
      <h2>Seats</h2>
      {others.length === 0 && <p class="muted">Nobody has joined yet. Send the invite above.</p>}
      <ul class="stack plain-list" aria-label="Seats">
        {others.map((seat) => (
          <SeatRow key={seat.id} seat={seat} />
        ))}
      </ul>
      <section class="panel row spread">
        <p class="grow">
          <b>Your own seat</b> <span class="muted">sees every secret</span>
        </p>
        <Button onClick={() => replaceOwnLink().catch(toastError)}>Replace my link</Button>
      </section>
    </>
  );
}

async function reissue({ id, name }: Seat) {
  const body = `For a lost phone or a leaked link. ${name} is signed out everywhere until they open the new one.`;
  if (
    !(await confirm({
      title: `A new link for ${name}?`,
      body,
      action: "Make a new link",
      lasts: () => seatById(id),
    }))
  )
    return;
  const { key } = await http<SeatMade>("POST", campaignUrl(`api/seats/${id}/key`));
  showPersonalLink(`${name}'s link`, key, () => seatById(id));
}

async function replaceOwnLink() {
  const body =
    "For a link that leaked or a device that you lost. All your links stop working, and you are signed out everywhere but here.";
  if (!(await confirm({ title: "Replace your link?", body, action: "Make a new link" }))) return;
  const { key } = await connection.whileRekeying(() =>
    http<SeatMade>("POST", campaignUrl(`api/seats/${mySeat()}/key`)),
  );
  showPersonalLink("Your new link", key);
}

async function handOver({ id, name }: Seat) {
  const body = `${name} will see every secret but past whispers, and takes over the NPCs. You become a player. Only they can hand the table back.`;
  if (
    await confirm({
      title: `Make ${name} the DM?`,
      body,
      action: "Hand over the table",
      danger: true,
      lasts: () => seatById(id),
    })
  ) {
    await send({ type: "seat.make_dm", seat: id });
  }
}

async function remove({ id, name }: Seat) {
  const body = `Their link stops working at once, ${playsRealCards() ? "and their characters pass to you" : "their characters pass to you, and their cards go back into the pile"}. To keep them out, close the table too.`;
  if (
    await confirm({
      title: `Remove ${name}?`,
      body,
      action: "Remove the seat",
      danger: true,
      lasts: () => seatById(id),
    })
  ) {
    await send({ type: "seat.remove", seat: id });
  }
}

function SeatRow({ seat }: { seat: Seat }) {
  const names = view.characters.filter((character) => character.seat === seat.id).map(({ name }) => name);
  const doing =
    seat.role === "spectator" ? "watches" : names.length ? `plays ${listed(names)}` : "has no character yet";
  return (
    <li class="panel stack">
      <p>
        <Presence seat={seat.id} /> <b>{seat.name}</b> <span class="muted">{doing}</span>
      </p>
      <div class="row">
        <Slot of="seat.actions" seat={seat} />
        <Button onClick={() => reissue(seat).catch(toastError)}>New link</Button>
        {seat.role === "player" && <Button onClick={() => handOver(seat)}>Make DM</Button>}
        <Button kind="danger" onClick={() => remove(seat)}>
          Remove
        </Button>
      </div>
    </li>
  );
}
