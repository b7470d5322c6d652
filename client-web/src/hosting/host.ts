import { linkedHostKey, siteRoot } from "@/net/address";
import { requireCookies } from "@/net/cookies";
import { http } from "@/net/http";
import type { HostStatus, ServerInfo } from "@/protocol";
import { toastError } from "@/ui/notices";
import { useWatched } from "@/ui/useWatched";

export const serverPage = new URL("server", siteRoot);

export const hostUrl = (path = ""): URL => new URL(`api/host${path}`, siteRoot);

export const useHostStatus = () => useWatched<HostStatus>(hostUrl(), [], 1500);

export const logInAsHost = (key: string) =>
  http("POST", new URL("api/login", siteRoot), { key }).catch(toastError);

/** First trades the host key in this page's link, if there is one, for a cookie. */
export async function loadServer(): Promise<ServerInfo> {
  const key = linkedHostKey();
  if (key) {
    requireCookies();
    await logInAsHost(key);
    history.replaceState(null, "", location.pathname);
  }
  return http("GET", new URL("api/server", siteRoot));
}
