import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Loaded } from "@/ui/Loaded";
import { useHostStatus } from "./host";
import { Sharing } from "./Sharing";

/** For a host at their own table, who need not leave it to let friends in. */
export function SharingDialog({ onClose }: { onClose: () => void }) {
  const host = useHostStatus();
  return (
    <Dialog title="Let friends in" onClose={onClose}>
      <Loaded from={host}>{(status) => <Sharing status={status} reload={host.reload} />}</Loaded>
      {(host.data?.tunnel?.url ?? host.data?.wifi_url) && (
        <Button kind={host.data?.tunnel?.url ? "gold" : "plain"} wide onClick={onClose}>
          Back to the link
        </Button>
      )}
    </Dialog>
  );
}
