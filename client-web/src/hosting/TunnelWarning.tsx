import { useEffect } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { siteRoot } from "@/net/address";
import type { HostStatus, ServerInfo } from "@/protocol";
import { pageHref } from "@/shell/route";
import { useWatched } from "@/ui/useWatched";
import { hostUrl, serverPage } from "./host";
import "./hosting.dm.css";

/** The address that this tab's invites last carried. */
const toldAddress = draft<string | null>("tunnel-address", null);

/** Tells a DM who is also the host, on every page, when friends far away have been cut off. */
export function TunnelWarning() {
  const { data } = useWatched<ServerInfo>(new URL("api/server", siteRoot), [], 60_000);
  return data?.is_host ? <Watch /> : null;
}

function Watch() {
  const tunnel = useWatched<HostStatus>(hostUrl(), [], 5000).data?.tunnel;
  useEffect(() => {
    if (tunnel?.url) toldAddress.value ??= tunnel.url;
  }, [tunnel?.url]);
  if (!tunnel || !toldAddress.value || (tunnel.stage === "up" && tunnel.url === toldAddress.value))
    return null;
  return (
    <p class="tunnel-warning small" role="alert">
      {tunnel.stage === "up" ? (
        <>
          This server has a new address on the internet. Send{" "}
          <a href={pageHref("invite", "back")} onClick={() => (toldAddress.value = tunnel.url ?? null)}>
            the new link
          </a>
          , and your players can ask for their seats back.
        </>
      ) : (
        <>
          Friends far away are cut off while the tunnel tries again. See{" "}
          <a href={serverPage.href}>This server</a>.
        </>
      )}
    </p>
  );
}
