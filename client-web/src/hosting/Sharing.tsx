import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "@/forms/Choice";
import { http } from "@/net/http";
import type { HostStatus, TunnelService, TunnelStatus } from "@/protocol";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { toastError } from "@/ui/notices";
import { hostUrl } from "./host";
import "./hosting.dm.css";

const SERVICES: Record<TunnelService, { label: string; hint: string; download?: string }> = {
  cloudflared: {
    label: "Cloudflare",
    hint: "No account. A new address each time. Cloudflare can read the game.",
    download: "https://github.com/cloudflare/cloudflared/releases/latest",
  },
  tailscale: {
    label: "Tailscale",
    hint: "A free account, for you alone. It keeps its address, and Tailscale cannot read the game.",
    download: "https://tailscale.com/download",
  },
  ssh: {
    label: "localhost.run",
    hint: "No account. A new address each time, and every few hours. localhost.run can read the game.",
  },
};

interface Props {
  status: HostStatus;
  reload: () => void;
}

/** Who can reach this server, and the buttons that change it. */
export function Sharing(props: Props) {
  const { tunnel } = props.status;
  return (
    <>
      <section class="panel stack" aria-label="On the internet">
        <h2>Friends far away</h2>
        {tunnel ? <RunningTunnel tunnel={tunnel} reload={props.reload} /> : <NewTunnel {...props} />}
      </section>
      <Wifi {...props} />
    </>
  );
}

function NewTunnel({ status: { installed, public_url }, reload }: Props) {
  const [service, setService] = useState<TunnelService>(installed[0] ?? "cloudflared");
  const options = (Object.keys(SERVICES) as TunnelService[]).map((value) => ({
    value,
    label: SERVICES[value].label,
    hint: `${SERVICES[value].hint} ${installed.includes(value) ? "Ready on this computer." : "Needs installing."}`,
  }));
  return (
    <>
      <p class="muted">
        {public_url ? (
          <>
            They can reach it already, at <Address url={public_url} />.
          </>
        ) : (
          "A free service gives this computer an address that their phones can open."
        )}
      </p>
      <Choice label="Service" tiles options={options} value={service} onChange={setService} />
      <Button
        kind={public_url ? "plain" : "gold"}
        wide
        onClick={() => http("POST", hostUrl("/tunnel"), { service }).then(reload, toastError)}
      >
        Share on the internet
      </Button>
    </>
  );
}

function RunningTunnel({ tunnel, reload }: { tunnel: TunnelStatus; reload: () => void }) {
  async function stop() {
    const body = `Everyone who came by the internet is cut off.${tunnel.service === "tailscale" ? "" : " Next time the address will be new, and they will need a new invite."}`;
    if (
      tunnel.url &&
      !(await confirm({ title: "Stop sharing?", body, action: "Stop sharing", danger: true }))
    )
      return;
    await http("DELETE", hostUrl("/tunnel")).then(reload, toastError);
  }
  return (
    <>
      <div class="stack" role="status">
        <Stage {...tunnel} />
      </div>
      <div class="row end">
        <Button onClick={stop}>{tunnel.url ? "Stop sharing" : "Choose another way"}</Button>
      </div>
    </>
  );
}

function Stage({ service, stage, url, consent_url, trouble }: TunnelStatus) {
  const { label, hint, download } = SERVICES[service];
  switch (stage) {
    case "starting":
      return <p>Asking {label} for an address…</p>;
    case "consent":
      return (
        <>
          <p>{label} wants your consent, this once. Sharing starts by itself when you have given it.</p>
          <Outside href={consent_url}>Allow it at {label}</Outside>
        </>
      );
    case "missing":
      return (
        <>
          <p>{trouble} Sharing starts by itself once it is there.</p>
          {download && <Outside href={download}>Get {label}’s program</Outside>}
        </>
      );
    case "retrying":
      return (
        <>
          <p class="bad hosting-words">{trouble}</p>
          <p>Trying again…</p>
        </>
      );
    case "up":
      return (
        <>
          <p>
            <b class="good">Shared</b> at <Address url={url} />
          </p>
          <p class="muted small">
            Your invites carry this address now. A new one can take half a minute to start working. {hint}
          </p>
        </>
      );
  }
}

function Wifi({ status: { wifi_url, wifi_is_fixed }, reload }: Props) {
  const toggle = () => http(wifi_url ? "DELETE" : "POST", hostUrl("/wifi")).then(reload, toastError);
  return (
    <section class="panel stack" aria-label="On the Wi-Fi">
      <h2>Friends in the room</h2>
      {wifi_url ? (
        <p>
          <b class="good">Open</b> to this network at <Address url={wifi_url} />
        </p>
      ) : null}
      <p class="muted">
        {wifi_url
          ? "If a phone cannot connect, check that it is on the same Wi-Fi and not a guest network, and that this computer’s firewall allows Asterism."
          : "Phones on your Wi-Fi can join without the internet. Others on that network could read the game, so use one that you trust."}
      </p>
      {!wifi_is_fixed && (
        <div class="row end">
          <Button onClick={toggle}>{wifi_url ? "Shut out the Wi-Fi" : "Let in the Wi-Fi"}</Button>
        </div>
      )}
    </section>
  );
}

const Address = ({ url }: { url?: string }) => <code class="hosting-words">{url}</code>;

const Outside = ({ href, children }: { href?: string; children: ComponentChildren }) => (
  <a class="button button-gold" href={href} target="_blank" rel="noreferrer">
    {children}
  </a>
);
