import { useState } from "preact/hooks";
import { Tabs } from "@/forms/Tabs";
import { campaignUrl } from "@/net/address";
import { http } from "@/net/http";
import type { Invites } from "@/protocol";
import { pageHref } from "@/shell/route";
import { welcomes } from "@/store/revisions";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { Loaded } from "@/ui/Loaded";
import { toastError } from "@/ui/notices";
import { Secret } from "@/ui/Secret";
import { useLoad } from "@/ui/useLoad";
import { isClosed } from "./Newcomers";
import { SharedLink } from "./SharedLink";

const KINDS = [
  {
    value: "player",
    label: "Players",
    hint: "Friends scan this or open the link, and give only a name. On a new device, they can ask for their seat back with it.",
  },
  { value: "spectator", label: "Spectators", hint: "For a guest or a TV: they see the table and no secret." },
] as const;

/** For a party that has seats here and no links to them, as after an import or at a new address. */
export function InviteBack() {
  const invites = useLoad(() => http<Invites>("GET", campaignUrl("api/invites")), [welcomes.value]);
  return (
    <Secret title="Bring your party back">
      <p>
        Their seats and characters are here, but their old links do not lead here. Send them this one: each
        picks their own seat, and you admit them.
      </p>
      <Loaded from={invites}>
        {({ player }) => (
          <SharedLink label="Link for the party" kind="invite" secret={`${player}&returning`} leading />
        )}
      </Loaded>
      <div class="row end">
        <a class="button button-quiet" href={pageHref("invite")}>
          Invite someone new
        </a>
      </div>
    </Secret>
  );
}

/** `brief` leaves out the spectators' invite and the way to replace one. */
export function Invite({ brief }: { brief?: boolean }) {
  const [kind, setKind] = useState<keyof Invites>("player");
  const invites = useLoad(() => http<Invites>("GET", campaignUrl("api/invites")), [welcomes.value]);

  async function replace() {
    const body = "The present link and its QR code stop working at once. Everyone who has a seat keeps it.";
    if (!(await confirm({ title: "Replace this invite?", body, action: "Replace it" }))) return;
    await http("POST", campaignUrl(`api/invites/${kind}`)).then(invites.reload, toastError);
  }

  return (
    <Secret title="Anyone with this link can sit down">
      {!brief && <Tabs label="Invite for" options={KINDS} value={kind} onChange={setKind} />}
      <p>{KINDS.find(({ value }) => value === kind)?.hint}</p>
      {kind === "player" && isClosed() && (
        <p class="gold">The table is closed, so this link seats nobody new. Open it again under Invite.</p>
      )}
      <Loaded from={invites}>
        {(secrets) => <SharedLink label="Invite link" kind="invite" secret={secrets[kind]} leading />}
      </Loaded>
      {!brief && (
        <div class="row end">
          <Button kind="quiet" onClick={replace}>
            Replace this invite
          </Button>
        </div>
      )}
    </Secret>
  );
}
