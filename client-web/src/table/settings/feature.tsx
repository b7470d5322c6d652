import icon from "icon:cog";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { isDm } from "@/store/view";

const SettingsPage = lazy(async () => (await import("./SettingsPage")).SettingsPage);

export const feature: Feature = {
  pages: [{ id: "settings", title: "Settings", icon, order: 70, when: isDm, component: SettingsPage }],
};
