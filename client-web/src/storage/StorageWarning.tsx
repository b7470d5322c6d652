import { campaignUrl, siteRoot } from "@/net/address";
import type { CampaignStorage } from "@/protocol";
import { welcomes } from "@/store/revisions";
import { view } from "@/store/view";
import { useWatched } from "@/ui/useWatched";
import { listed } from "@/ui/words";
import { FreeSpaceButton } from "./FreeSpaceButton";
import "./storage.dm.css";

function SpaceWarning({ nearly_full, over_allowance }: CampaignStorage) {
  const names = view.seats.filter(({ id }) => over_allowance?.includes(id)).map(({ name }) => name);
  if (!nearly_full && names.length === 0) return null;
  return (
    <p class="storage-warning small" role="alert">
      {nearly_full
        ? "This campaign is nearly full."
        : `${listed(names)} ${names.length > 1 ? "have" : "has"} written too much to play on.`}{" "}
      <FreeSpaceButton kind="chip" />
    </p>
  );
}

/** Tells the DM, on every page, that the campaign is not as safe as it should be. */
export function StorageWarning() {
  const { data } = useWatched<CampaignStorage>(campaignUrl("api/storage"), [welcomes.value]);
  if (!data) return null;
  if (!data.damaged && !data.backup_failed) return <SpaceWarning {...data} />;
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
