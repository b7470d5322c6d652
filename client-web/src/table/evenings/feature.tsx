import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { isInPlay, promptsMe } from "@/shell/registry";
import { beginsPlay } from "@/shell/stage";
import { news } from "@/store/news";
import { myRole } from "@/store/view";
import { beforeTonight, hasNewsWaiting, lastTime } from "./lastTime";
import { telling } from "./telling";

const LeftOff = lazy(async () => (await import("./LeftOff")).LeftOff);

const hasLeftOff = (): boolean => lastTime.value !== undefined || hasNewsWaiting();
const playHasBegun = (): boolean =>
  news.value.some((event) => event.at > beforeTonight.value && beginsPlay(event));
const isInTheWay = (): boolean => playHasBegun() && (isInPlay() || promptsMe());

export const feature: Feature = {
  slots: {
    stage: [{ component: LeftOff, order: 1, when: () => hasLeftOff() && !playHasBegun() }],
    "character.prompt": [
      {
        component: LeftOff,
        order: 95,
        when: () => myRole() === "player" && hasLeftOff() && !isInTheWay(),
      },
    ],
  },
  tellings: [telling],
};
