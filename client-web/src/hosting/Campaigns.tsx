import { useState } from "preact/hooks";
import { TextField } from "@/forms/fields";
import { campaignRoot, siteRoot } from "@/net/address";
import { http } from "@/net/http";
import type { DmLink, HostedCampaign, ServerInfo } from "@/protocol";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { toastError } from "@/ui/notices";
import { copyText } from "@/ui/share";

const SHOWN_AT_ONCE = 12;

async function showDmLink({ campaign, name }: HostedCampaign) {
  const { key } = await http<DmLink>("POST", new URL("api/dm-link", campaignRoot(campaign)));
  const { share_url } = await http<ServerInfo>("GET", new URL("api/server", siteRoot));
  const linkAt = (root: URL | string) => `${campaignRoot(campaign, root)}#key=${key}`;
  const link = linkAt(share_url ?? siteRoot);
  openDialog((close) => (
    <Dialog title={`A new link for the DM of ${name}`} onClose={close}>
      <p>Whoever opens it runs that table and sees every secret. The DM’s other links then stop working.</p>
      <input
        class="input"
        readOnly
        aria-label="The DM’s link"
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="columns">
        <Button onClick={() => copyText(link)}>Copy the link</Button>
        <a class="button button-plain" href={linkAt(siteRoot)}>
          Run the table here
        </a>
      </div>
    </Dialog>
  ));
}

export function Campaigns({ campaigns }: { campaigns: HostedCampaign[] }) {
  const [sought, setSought] = useState("");
  const found = campaigns
    .filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()))
    .reverse();
  return (
    <section class="panel stack">
      <h2>Campaigns</h2>
      {campaigns.length === 0 && <p class="muted">There are none yet.</p>}
      {campaigns.length > SHOWN_AT_ONCE && (
        <TextField label={`Find one of ${campaigns.length}`} value={sought} onChange={setSought} />
      )}
      <ul class="stack plain-list" aria-label="Campaigns">
        {found.slice(0, SHOWN_AT_ONCE).map((campaign) => (
          <li key={campaign.campaign} class="row spread">
            <p class="grow">
              <b>
                <bdi>{campaign.name}</bdi>
              </b>{" "}
              <span class="muted small">since {campaign.created}</span>
            </p>
            <Button
              label={`New DM link for ${campaign.name}`}
              onClick={() => showDmLink(campaign).catch(toastError)}
            >
              New DM link
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
