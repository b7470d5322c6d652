import { limits } from "@/protocol/constants";
import { Button } from "@/ui/Button";
import { Form, TextField } from "./fields";
import { useEdits } from "./useEdits";

interface Props {
  label: string;
  name: string;
  /** Resolves to whether it was done. */
  onRename: (name: string) => unknown;
}

/** A name, with a button to save it that appears once it is changed. */
export function Rename({ label, name, onRename }: Props) {
  const { values, change, discard } = useEdits({ name });
  const typed = values.name;
  return (
    <Form onSubmit={async () => typed.trim() !== name && (await onRename(typed)) && discard()}>
      <TextField
        label={label}
        value={typed}
        onChange={(name) => change({ name })}
        maxLength={limits.name}
        required
      />
      {typed.trim() !== name && (
        <Button kind="gold" submit>
          Rename
        </Button>
      )}
    </Form>
  );
}
