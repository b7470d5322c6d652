// The fields that the DM's dialogs share.

import { draft } from "@/browser/drafts";
import { Checkbox, TextField } from "@/forms/fields";
import { limits } from "@/protocol/constants";

export const reason = draft("test-reason", "");

export function ReasonField({ label = "Reason", placeholder = "to leap the chasm" }) {
  return (
    <TextField
      label={label}
      placeholder={placeholder}
      maxLength={limits.target}
      value={reason.value}
      onChange={(typed) => {
        reason.value = typed;
      }}
    />
  );
}

export function SecretBox(props: { hint?: string; value: boolean; onChange: (secret: boolean) => void }) {
  return (
    <Checkbox label="In secret" hint="Only you see it, and it draws from a deck of its own." {...props} />
  );
}
