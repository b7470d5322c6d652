import { useState } from "preact/hooks";
import { FileButton } from "@/files/DropZone";
import { Progress, type Step, sending } from "@/files/Progress";
import { upload } from "@/files/upload";
import { logIn } from "@/lobby/seating";
import { siteRoot } from "@/net/address";
import type { CampaignMade } from "@/protocol";
import { messageOf } from "@/ui/notices";

/** On the home page: makes a campaign from an exported file, and seats its DM. */
export function ImportCampaign() {
  const [step, setStep] = useState<Step>();
  const [error, setError] = useState<string>();

  async function take([file]: File[]) {
    if (!file) return;
    const onProgress = (share: number) => setStep(sending(share, "Checking the campaign…"));
    setError(undefined);
    onProgress(0);
    try {
      const made = await upload<CampaignMade>("POST", new URL("api/campaigns/import", siteRoot), file, {
        onProgress,
      });
      location.assign(`${await logIn(made.campaign, made.key)}#/invite/back`);
    } catch (problem) {
      setError(messageOf(problem));
      setStep(undefined);
    }
  }

  return (
    <section class="panel stack" aria-label="Bring a campaign here">
      <div class="row spread">
        <div class="grow">
          <h2>Bring a campaign here</h2>
          <p class="muted small">
            From an exported file. Afterwards, one link brings the party back to their seats.
          </p>
        </div>
        {!step && <FileButton onFiles={take}>Import a campaign</FileButton>}
      </div>
      {step && <Progress {...step} />}
      {error && (
        <p class="bad" role="alert">
          {error}
        </p>
      )}
    </section>
  );
}
