import icon from "icon:quill-ink";
import type { Feature } from "@/shell/feature";
import { isNew } from "@/store/unseen";
import { ChroniclePage } from "./ChroniclePage";

export const feature: Feature = {
  pages: [
    {
      id: "chronicle",
      title: "Chronicle",
      icon,
      order: 40,
      component: ChroniclePage,
      waiting: () => isNew("whispers"),
    },
  ],
  topics: [{ topic: "table", label: "The table", order: 90 }],
};
