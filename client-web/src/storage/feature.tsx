import { asSeat } from "@/net/address";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { isDm } from "@/store/view";
import { StorageWarning } from "./StorageWarning";

const StorageTroubles = lazy(async () => (await import("./StorageTroubles")).StorageTroubles);

export const feature: Feature = {
  slots: {
    "lobby.head": [{ component: StorageTroubles }],
    overlay: [{ component: StorageWarning, when: () => isDm() && asSeat === null }],
  },
};
