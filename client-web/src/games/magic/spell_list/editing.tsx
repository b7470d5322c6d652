// What the console's forms share.

import type { ComponentChildren } from "preact";
import { CORNERS, type Corner } from "@/cards/deck";
import { Checkbox, Form, TextField } from "@/forms/fields";
import type { EntryDetails } from "@/protocol";
import { limits } from "@/protocol/constants";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { capitalised, counted } from "@/ui/words";
import { BAR_PHRASES } from "./limiting";
import "./console.dm.css";

interface Props {
  /** It stays in sight while secrets are hidden, so it names no spell. */
  title: string;
  action: string;
  wide?: boolean;
  /** Whether the change was made. */
  onSubmit: () => Promise<boolean>;
  onClose: () => void;
  children: ComponentChildren;
}

export function SecretForm({ title, action, wide, onSubmit, onClose, children }: Props) {
  return (
    <Dialog title={title} wide={wide} onClose={onClose}>
      <Secret>
        <Form onSubmit={async () => (await onSubmit()) && onClose()}>
          {children}
          <div class="row end">
            <Button onClick={onClose}>Not now</Button>
            <Button kind="gold" submit>
              {action}
            </Button>
          </div>
        </Form>
      </Secret>
    </Dialog>
  );
}

export function InversionField({
  value,
  onChange,
}: {
  value: Corner[];
  onChange: (value: Corner[]) => void;
}) {
  return (
    <fieldset class="field">
      <legend>Turns upside down as it burns</legend>
      <div class="row console-checks">
        {CORNERS.map((corner) => (
          <Checkbox
            key={corner}
            label={capitalised(corner)}
            value={value.includes(corner)}
            onChange={(on) =>
              onChange(CORNERS.filter((other) => (other === corner ? on : value.includes(other))))
            }
          />
        ))}
      </div>
      <p class="muted small">In a healing spell, Death and the Hanged Man turn by themselves.</p>
    </fieldset>
  );
}

/** Shows only for a spell that a ban or the level cap keeps out. */
export function ExemptField({
  spell,
  ...field
}: {
  spell: string;
  value: boolean;
  onChange: (value: boolean) => void;
}) {
  const name = spell.trim();
  const details = useQuery(name ? { type: "list.spell", name } : null).data;
  if (!name || !details?.bar) return null;
  return (
    <Checkbox
      label="Cast it here all the same"
      hint={`${details.spell.name} ${BAR_PHRASES[details.bar]}. Without this, the cards give another spell of their family.`}
      {...field}
    />
  );
}

export function NoteField(props: { value: string; onChange: (value: string) => void }) {
  return <TextField label="Private note" rows={2} maxLength={limits.note} {...props} />;
}

/** Says what the players would be wrong about if these entries changed their spells. */
export function KnownWarning({ changing }: { changing: EntryDetails[] }) {
  const discovered = changing.filter((entry) => entry.discovered).length;
  const what =
    changing.length === 1 ? "this entry" : counted(discovered, "of these entries", "of these entries");
  return (
    <>
      {discovered > 0 && (
        <p class="bad">Your players have discovered {what}. Their journals keep what they saw.</p>
      )}
      {changing.some((entry) => entry.in_lore) && (
        <p class="bad">Someone's lore speaks of it, and may turn false.</p>
      )}
    </>
  );
}
