import type { ComponentType } from "preact";
import type { Character } from "@/protocol";
import { lazy } from "@/shell/lazy";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import type { CallProps } from "./CallForm";

const CallForm = lazy(async () => (await import("./CallForm")).CallForm);
const ContestForm = lazy(async () => (await import("./ContestForm")).ContestForm);
const DrawForm = lazy(async () => (await import("./DrawForm")).DrawForm);

function open(title: string, Form: ComponentType<CallProps>, character?: string): void {
  openDialog((close) => (
    <Dialog title={title} wide={Form === ContestForm} onClose={close}>
      <Form character={character} onClose={close} />
    </Dialog>
  ));
}

export function TableActions() {
  return (
    <>
      <Button onClick={() => open("Call a test", CallForm)}>Call a test</Button>
      <Button onClick={() => open("A contest", ContestForm)}>Contest</Button>
      <Button onClick={() => open("Draw a test yourself", DrawForm)}>NPC test</Button>
    </>
  );
}

export function CharacterActions({ character }: { character: Character }) {
  return <Button onClick={() => open("Call a test", CallForm, character.id)}>Call a test</Button>;
}
