// The forms are fetched when first opened, since most of a fight is only watched.
import { forDm, lazy } from "@/shell/lazy";
import { openDialog } from "@/ui/Dialog";
import { effectById, fighterById } from "./fighters";

const FoesDialog = lazy(async () => (await import("./FoesDialog")).FoesDialog);
const FighterDialog = lazy(async () => (await import("./FighterDialog")).FighterDialog);
const NumbersDialog = lazy(async () => (await import("./NumbersDialog")).NumbersDialog);
const AttackDialog = lazy(async () => (await import("./AttackDialog")).AttackDialog);
const EffectDialog = lazy(async () => (await import("./EffectDialog")).EffectDialog);

export const Attacks = forDm(async () => (await import("./DmMoves")).Attacks);
export const FoeMoves = forDm(async () => (await import("./DmFighter")).FoeMoves);
export const OrderAndEffects = forDm(async () => (await import("./DmFighter")).OrderAndEffects);
export const PassTime = forDm(async () => (await import("./DmEffects")).PassTime);
export const FoeNumbers = forDm(async () => (await import("./FoeNumbers")).FoeNumbers);

export const openFoes = () => openDialog((close) => <FoesDialog close={close} />);
export const openFighter = (id: string) =>
  openDialog(
    (close) => <FighterDialog id={id} close={close} />,
    () => fighterById(id),
  );
export const openNumbers = (id: string) =>
  openDialog(
    (close) => <NumbersDialog id={id} close={close} />,
    () => fighterById(id),
  );
export const openEffect = (id: string) =>
  openDialog(
    (close) => <EffectDialog id={id} close={close} />,
    () => fighterById(effectById(id)?.character),
  );
export const openAttack = (id: string, attack: number) =>
  openDialog(
    (close) => <AttackDialog id={id} attack={attack} close={close} />,
    () => fighterById(id),
  );
