import { useState } from "preact/hooks";
import { EdgeChoice } from "@/forms/EdgeChoice";
import type { Edge } from "@/protocol";
import { send } from "@/store/commands";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { fighterById, fighters } from "./fighters";

interface Props {
  id: string;
  attack: number;
  close: () => void;
}

/** A tap on a target makes the attack. One that calls for saves takes several targets first. */
export function AttackDialog({ id, attack, close }: Props) {
  const [edge, setEdge] = useState<Edge>();
  const [picked, setPicked] = useState<string[]>([]);
  const foe = fighterById(id);
  const { name, save } = foe?.numbers.attacks?.[attack] ?? {};
  if (!foe || !name) return null;

  const strike = async (targets: string[]) =>
    (await send({ type: "foe.attack", foe: id, attack, targets, edge })) && close();
  const toggle = (target: string) =>
    setPicked(picked.includes(target) ? picked.filter((other) => other !== target) : [...picked, target]);
  const targets = fighters().filter(
    (other) => other.id !== id && (other.character || other.health !== "down"),
  );
  return (
    <Dialog title={`${foe.name}: ${name}`} onClose={close}>
      {!save && <EdgeChoice label="The roll" value={edge} onChange={setEdge} />}
      <fieldset class="field">
        <legend>{save ? "Who is caught in it?" : "At whom?"}</legend>
        <div class="row">
          {targets.map((target) => (
            <Button
              key={target.id}
              kind="chip"
              pressed={save && picked.includes(target.id)}
              onClick={() => (save ? toggle(target.id) : strike([target.id]))}
            >
              {target.name}
            </Button>
          ))}
        </div>
      </fieldset>
      {save && (
        <Button kind="gold" wide off={picked.length === 0 && "Pick a target."} onClick={() => strike(picked)}>
          Call for saves
        </Button>
      )}
    </Dialog>
  );
}
