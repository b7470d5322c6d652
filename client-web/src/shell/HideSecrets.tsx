import eyeIcon from "icon:sight-disabled";
import { useHotkey } from "@/browser/useHotkey";
import { Button } from "@/ui/Button";
import { secretsHidden, toggleSecrets } from "@/ui/Secret";

export function HideSecrets() {
  return (
    <Button
      kind="quiet"
      icon={eyeIcon}
      label="Hide secrets (H)"
      pressed={secretsHidden.value}
      onClick={toggleSecrets}
    >
      <span class="bar-wide-only">
        Hide secrets <kbd>H</kbd>
      </span>
    </Button>
  );
}

/** Apart from the button, so that it works on a page with no bar. */
export function HideSecretsKey() {
  useHotkey("h", toggleSecrets);
  return null;
}
