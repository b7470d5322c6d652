import { useState } from "preact/hooks";
import { limits } from "@/protocol/constants";
import { Button } from "@/ui/Button";
import { Form, TextField } from "./fields";

interface Props {
  label: string;
  name: string;
  onRename: (name: string) => unknown;
}

/** A name, with a button to save it that appears once it is changed. */
export function Rename({ label, name, onRename }: Props) {
  const [typed, setTyped] = useState(name);
  return (
    <Form onSubmit={() => onRename(typed)}>
      <TextField label={label} value={typed} onChange={setTyped} maxLength={limits.name} required />
      {typed.trim() !== name && (
        <Button kind="gold" submit>
          Rename
        </Button>
      )}
    </Form>
  );
}
