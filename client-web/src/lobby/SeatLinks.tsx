import { seatAddress } from "@/net/address";
import type { Role, Session } from "@/protocol";

const AS_ROLE: Record<Role, (name: string) => string> = {
  dm: () => "Run the table",
  player: (name) => `Play as ${name}`,
  spectator: (name) => `Watch as ${name}`,
};

/** A way back to each seat that this browser holds in a campaign. */
export function SeatLinks({ campaign, session }: { campaign: string; session: Session }) {
  return (
    <div class="row">
      {session.seats.map(({ seat, name, role }) => (
        <a key={seat} class="button button-plain" href={seatAddress(campaign, seat)}>
          {AS_ROLE[role](name)}
        </a>
      ))}
    </div>
  );
}
