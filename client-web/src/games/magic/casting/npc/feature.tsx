import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { playsMagic } from "@/store/game";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";
import { NpcLine, NpcOnStage } from "./NpcCast";

const NpcDialog = lazy(async () => (await import("./NpcDialog")).NpcDialog);

const NpcButton = () => (
  <Button onClick={() => openDialog((close) => <NpcDialog close={close} />)}>NPC casts</Button>
);

export const feature: Feature = {
  slots: {
    "table.actions": [{ component: NpcButton, order: 40, when: playsMagic }],
    stage: [{ component: NpcOnStage, order: 15 }],
  },
  lines: { "npc.cast": NpcLine },
  beginsPlay: ["npc.cast"],
};
