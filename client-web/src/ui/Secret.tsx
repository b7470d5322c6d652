import type { ComponentChildren } from "preact";
import { draft } from "@/browser/drafts";
import { Button } from "./Button";
import "./secret.css";

/** While true, nothing that only the DM may know is on the page. It survives a reload. */
export const secretsHidden = draft("secrets-hidden", false);

export function toggleSecrets(): void {
  secretsHidden.value = !secretsHidden.value;
}

interface Props {
  title?: string;
  /** What stands in its place while secrets are hidden. */
  cover?: ComponentChildren;
  children: ComponentChildren;
}

/** The dashed violet frame around all that only the DM sees. */
export function Secret({ title = "Only you see this", cover, children }: Props) {
  if (secretsHidden.value) {
    if (cover !== undefined) return <>{cover}</>;
    return (
      <div class="secret row spread">
        <p class="eyebrow">Hidden for screen sharing</p>
        <Button kind="quiet" onClick={toggleSecrets}>
          Show secrets
        </Button>
      </div>
    );
  }
  return (
    <div class="secret stack">
      {title && <p class="eyebrow">{title}</p>}
      {children}
    </div>
  );
}
