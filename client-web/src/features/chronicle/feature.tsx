import icon from "icon:quill-ink";
import type { Feature } from "@/shell/feature";
import { CastLine } from "./CastLine";
import { ChroniclePage } from "./Chronicle";

export const feature: Feature = {
  pages: [{ id: "chronicle", title: "Chronicle", icon, order: 40, component: ChroniclePage }],
  lines: { "cast.ended": CastLine },
};
