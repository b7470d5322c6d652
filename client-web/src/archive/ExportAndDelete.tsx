import { useState } from "preact/hooks";
import { Form, TextField } from "@/forms/fields";
import { campaignUrl, siteRoot } from "@/net/address";
import { http } from "@/net/http";
import { FreeSpaceButton } from "@/storage/FreeSpaceButton";
import { view } from "@/store/view";
import { Question } from "@/table/settings/Question";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { toastError } from "@/ui/notices";

/** The settings section in which the DM takes the campaign away, or ends it. */
export function ExportAndDelete() {
  return (
    <Question asked="How do I keep or move this campaign?" covers="Export, free space, delete">
      <p class="muted">
        One file holds all of it, from the characters and the chronicle to your pictures. Keep it as a backup,
        or import it on the home page of any Asterism server. It holds every secret, so don’t share it with
        your players.
      </p>
      <div class="row spread">
        <ExportLink />
        <FreeSpaceButton />
        <Button kind="danger" onClick={() => openDialog((close) => <Deletion onClose={close} />)}>
          Delete the campaign
        </Button>
      </div>
    </Question>
  );
}

const ExportLink = () => (
  <a class="button button-plain" href={campaignUrl("api/export")} download>
    Export the campaign
  </a>
);

const WORD = "delete";

function Deletion({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const destroy = () =>
    http("DELETE", campaignUrl("api/campaign")).then(() => location.assign(siteRoot), toastError);
  return (
    <Dialog title="Delete for good?" onClose={onClose}>
      <p>
        <strong dir="auto">{view.campaign.name}</strong> goes from this server, with its characters, its
        chronicle and every link. Only an exported file can bring it back.
      </p>
      <Form onSubmit={destroy}>
        <TextField label={`Type “${WORD}” to go ahead`} value={typed} onChange={setTyped} />
        <div class="row spread">
          <ExportLink />
          <Button kind="danger" submit off={typed.trim().toLowerCase() !== WORD && `Type “${WORD}” first.`}>
            Delete for good
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
