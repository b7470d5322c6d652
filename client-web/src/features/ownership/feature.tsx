import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";

const Ownership = lazy(async () => (await import("./Ownership")).Ownership);
const ImportCampaign = lazy(async () => (await import("./ImportCampaign")).ImportCampaign);

export const feature: Feature = {
  slots: {
    settings: [{ component: Ownership, order: 90 }],
    lobby: [{ component: ImportCampaign, order: 90 }],
  },
};
