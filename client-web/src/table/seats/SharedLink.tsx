import { encode } from "uqr";
import { Field } from "@/forms/fields";
import { campaignId, campaignRoot, siteRoot } from "@/net/address";
import { http } from "@/net/http";
import type { ServerInfo } from "@/protocol";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { copyText } from "@/ui/share";
import { useLoad } from "@/ui/useLoad";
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
  const server = useLoad(() => http<ServerInfo>("GET", new URL("api/server", siteRoot)));
  return (
    <Loaded from={server}>
      {({ share_url }) => {
        const root = campaignRoot(campaignId ?? "", share_url ?? siteRoot);
        const link = `${root}#${kind}=${secret}`;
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
                <Button kind={leading ? "gold" : "plain"} onClick={() => copyText(link)}>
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
              {LOOPBACK.test(root.hostname) && (
                <p class="small muted">
                  Only this computer can open this link. To let in phones on your Wi-Fi, start the server
                  again with <code>--listen 0.0.0.0:8080</code>.
                </p>
              )}
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}
