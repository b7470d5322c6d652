import { useEffect } from "preact/hooks";
import { welcomes } from "@/store/revisions";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/notices";
import { useLoad } from "@/ui/useLoad";
import { link } from "./link";
import { loadLink, trouble } from "./saved";
import "./discord.dm.css";

/** On every page of the DM's: fetches the code that posts if there is a channel, and tells of trouble. */
export function Watch() {
  useLoad(loadLink, [welcomes.value]);
  const linked = link.value !== undefined;
  useEffect(() => {
    if (!linked) return;
    const started = import("./posting").then(({ keepPosting }) => keepPosting(), toastError);
    return () => started.then((stop) => stop?.());
  }, [linked]);

  const told = trouble.value;
  if (!told || told.read) return null;
  return (
    <div class="discord-trouble row small" role="alert">
      <p class="grow">{told.text}</p>
      <Button kind="quiet" onClick={() => (trouble.value = { ...told, read: true })}>
        Got it
      </Button>
    </div>
  );
}
