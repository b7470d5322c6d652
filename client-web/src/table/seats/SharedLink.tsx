import { encode } from "uqr";
import { Field } from "@/forms/fields";
import { SharingDialog } from "@/hosting/lazy";
import { campaignId, campaignRoot, siteRoot } from "@/net/address";
import type { ServerInfo } from "@/protocol";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";
import { Loaded } from "@/ui/Loaded";
import { copyText } from "@/ui/share";
import { useWatched } from "@/ui/useWatched";
import "./seats.css";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join("")} />
    </svg>
  );
}

interface Props {
  label: string;
  kind: "invite" | "key";
  secret: string;
  /** Whether copying it is the screen's next step. */
  leading?: boolean;
}

/** A link into this campaign, to copy or to scan, at the address by which others reach the server. */
export function SharedLink({ label, kind, secret, leading }: Props) {
  // The address changes when the host starts sharing, and whenever a tunnel does.
  const server = useWatched<ServerInfo>(new URL("api/server", siteRoot), [], 2000);
  return (
    <Loaded from={server.data ? { ...server, error: undefined } : server}>
      {({ share_url, is_host }) => {
        const root = campaignRoot(campaignId ?? "", share_url ?? siteRoot);
        const link = `${root}#${kind}=${secret}`;
        const stuckHere = LOOPBACK.test(root.hostname);
        const letIn = () =>
          openDialog((close) => (
            <SharingDialog
              onClose={() => {
                close();
                server.reload();
              }}
            />
          ));
        return (
          <div class="shared-link">
            <QrCode text={link} />
            <div class="stack">
              <Field label={label}>
                {(wiring) => (
                  <input
                    class="input"
                    readOnly
                    value={link}
                    onFocus={(event) => event.currentTarget.select()}
                    {...wiring}
                  />
                )}
              </Field>
              <div class="columns">
                <Button
                  kind={leading && !(stuckHere && is_host) ? "gold" : "plain"}
                  onClick={() => copyText(link)}
                >
                  Copy the link
                </Button>
                {kind === "invite" && (
                  <a
                    class="button button-plain"
                    href={`${location.pathname}#invite=${secret}`}
                    target="_blank"
                    rel="noreferrer"
                  >
                    Open in a new tab
                  </a>
                )}
              </div>
              {stuckHere && (
                <p class="small muted">
                  Only this computer can open this link
                  {is_host
                    ? " so far."
                    : ", until the server’s host lets friends in, on the page This server."}
                </p>
              )}
              {is_host && root.protocol === "http:" && (
                <Button kind={stuckHere ? "gold" : "quiet"} onClick={letIn}>
                  {stuckHere ? "Let friends in" : "Let in friends far away"}
                </Button>
              )}
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}
