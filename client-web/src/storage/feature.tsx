import { asSeat } from "@/net/address";
import type { Feature } from "@/shell/feature";
import { forDm, lazy } from "@/shell/lazy";

const StorageWarning = forDm(async () => (await import("./StorageWarning")).StorageWarning);

const StorageTroubles = lazy(async () => (await import("./StorageTroubles")).StorageTroubles);

export const feature: Feature = {
  slots: {
    "lobby.head": [{ component: StorageTroubles }],
    overlay: [{ component: StorageWarning, when: () => asSeat === null }],
  },
};
