import { useState } from "preact/hooks";
import { Form, TextField } from "@/forms/fields";
import { Button } from "@/ui/Button";
import { logInAsHost } from "./host";

export function UnlockForm({ onKey }: { onKey: () => void }) {
  const [key, setKey] = useState("");
  // People paste the whole link as often as the key.
  const submit = () => logInAsHost(key.trim().replace(/^.*#host=/, "")).then(onKey);
  return (
    <Form onSubmit={submit}>
      <TextField
        label="Host link"
        hint="The command “asterism host-link” prints it too."
        value={key}
        onChange={setKey}
        required
      />
      <Button submit>Unlock</Button>
    </Form>
  );
}
