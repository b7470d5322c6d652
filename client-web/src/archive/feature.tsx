import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";

const ExportAndDelete = lazy(async () => (await import("./ExportAndDelete")).ExportAndDelete);
const ImportCampaign = lazy(async () => (await import("./ImportCampaign")).ImportCampaign);

export const feature: Feature = {
  slots: {
    settings: [{ component: ExportAndDelete, order: 90 }],
    lobby: [{ component: ImportCampaign, order: 90 }],
  },
};
