import type { ComponentType } from "preact";
import type { Character } from "@/protocol";
import { lazy } from "@/shell/lazy";
import { Move } from "@/shell/Move";
import { Dialog, openDialog } from "@/ui/Dialog";
import { openOracle } from "../oracle/OracleButton";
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

export function CallTest({ character }: { character?: Character }) {
  return (
    <Move hint="Players draw under a score" onClick={() => open("Call a test", CallForm, character?.id)}>
      Call a test
    </Move>
  );
}

export function Contest() {
  return (
    <Move hint="Two sides draw, and one wins" onClick={() => open("A contest", ContestForm)}>
      Contest
    </Move>
  );
}

export function NpcTest() {
  return (
    <Move hint="You draw, openly or in secret" onClick={() => open("Draw a test yourself", DrawForm)}>
      NPC test
    </Move>
  );
}

export function AskOracle() {
  return (
    <Move hint="An omen, or an X-in-6 chance" onClick={openOracle}>
      Ask the oracle
    </Move>
  );
}
