import { campaignUrl, siteRoot } from "@/net/address";
import type { CampaignStorage } from "@/protocol";
import { welcomes } from "@/store/revisions";
import { useWatched } from "@/ui/useWatched";
import "./storage.css";

/** Tells the DM, on every page, that the campaign is not as safe as it should be. */
export function StorageWarning() {
  const { data } = useWatched<CampaignStorage>(campaignUrl("api/storage"), [welcomes.value]);
  if (!data?.damaged && !data?.backup_failed) return null;
  const homePage = <a href={siteRoot.href}>the home page</a>;
  return (
    <p class="storage-warning small" role="alert">
      {data.damaged ? (
        <>Part of this campaign is damaged on the server’s disk. Its host can repair it on {homePage}.</>
      ) : (
        <>
          The server’s last backup failed. Its host can see why on {homePage}. Until then,{" "}
          <a href={campaignUrl("api/export")} download>
            export the campaign
          </a>{" "}
          after you play.
        </>
      )}
    </p>
  );
}
