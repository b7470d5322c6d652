import { send } from "@/store/commands";
import { useQuery } from "@/store/queries";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { PassTime } from "./dialogs";
import { controls, effectById, fighterById } from "./fighters";
import { readableName, timeLeft } from "./Glances";

export function EffectDialog({ id, close }: { id: string; close: () => void }) {
  const effect = effectById(id);
  const name = effect && readableName(effect);
  const text = useQuery(name ? { type: "effect", effect: id } : null, []).data?.text;
  const holder = fighterById(effect?.character);
  if (!effect || !holder) return null;
  return (
    <Dialog title={name ?? "An effect"} onClose={close}>
      <p class="muted">
        <bdi>{holder.name}</bdi> · {timeLeft(effect)}
        {effect.concentration && " · concentration"}
      </p>
      {name && text && <p class="fight-text">{text}</p>}
      {controls(holder) && (effect.spell || effect.concentration) && (
        <Button onClick={() => send({ type: "effect.end", effect: id })}>End it</Button>
      )}
      {!view.fight && effect.rounds !== undefined && <PassTime />}
    </Dialog>
  );
}
