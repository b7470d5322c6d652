import { useState } from "preact/hooks";
import { Checkbox, Form, NumberField, TextField } from "@/forms/fields";
import { playsWithArtifacts } from "@/games/magic/artifacts/goods";
import { PickedCards } from "@/games/magic/artifacts/PickedCards";
import type { DeskPage, ParcelContents } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { ShopFields } from "./ShopFields";

interface PagesProps {
  lore: DeskPage[];
  /** Those that the parcel came with, which are offered even if someone holds them by now. */
  packed: string[];
  value: string[];
  onChange: (pages: string[]) => void;
}

function Pages({ lore, packed, value, onChange }: PagesProps) {
  const offered = lore.filter(
    ({ page, holders }) => packed.includes(page.id) || (!page.party && holders.length === 0),
  );
  return (
    <fieldset class="field">
      <legend>Lore</legend>
      {offered.map(({ page: { id, title } }) => (
        <Checkbox
          key={id}
          label={title}
          value={value.includes(id)}
          onChange={(wanted) => onChange(wanted ? [...value, id] : value.filter((other) => other !== id))}
        />
      ))}
      {offered.length === 0 && (
        <p class="muted small">Make a page under Lore, or a clue from a spell, and it is offered here.</p>
      )}
    </fieldset>
  );
}

function ParcelDialog({ start, id, close }: { start: ParcelContents; id?: string; close: () => void }) {
  const [contents, setContents] = useState(start);
  const change = (part: Partial<ParcelContents>) => setContents((now) => ({ ...now, ...part }));
  const lore = useQuery({ type: "lore.desk" }, ["lore"]).data?.pages;

  async function save() {
    const pages = contents.pages?.filter((each) => lore?.some(({ page }) => page.id === each) ?? true);
    if (await send({ type: "parcel.write", parcel: id, contents: { ...contents, pages } })) close();
  }

  return (
    <Dialog title="A parcel" onClose={close}>
      <Secret>
        <Form onSubmit={save}>
          <TextField
            label="Name"
            hint="The players never see it."
            placeholder="The drowned chest"
            required
            maxLength={limits.name}
            value={contents.name}
            onChange={(name) => change({ name })}
          />
          {playsWithArtifacts() && (
            <>
              <fieldset class="field">
                <legend>Artifacts</legend>
                <PickedCards
                  adding="Choose a card"
                  value={contents.cards ?? []}
                  onChange={(cards) => change({ cards })}
                />
              </fieldset>
              <NumberField
                label="Gold"
                min={0}
                max={limits.gold}
                value={contents.gold ?? null}
                onChange={(gold) => change({ gold: gold ?? undefined })}
              />
            </>
          )}
          {lore && (
            <Pages
              lore={lore}
              packed={start.pages ?? []}
              value={contents.pages ?? []}
              onChange={(pages) => change({ pages })}
            />
          )}
          {playsWithArtifacts() && (
            <ShopFields value={contents.shop ?? []} onChange={(shop) => change({ shop })} />
          )}
          <Button kind="gold" wide submit>
            Save
          </Button>
        </Form>
      </Secret>
    </Dialog>
  );
}

/** With no `id`, it is a new one. */
export const packParcel = (start: ParcelContents = { name: "" }, id?: string): void =>
  openDialog((close) => <ParcelDialog start={start} id={id} close={close} />);
