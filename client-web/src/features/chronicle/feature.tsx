import icon from "icon:quill-ink";
import { unreadWhisper } from "@/features/talk/unread";
import type { Feature } from "@/shell/feature";
import { CastLine } from "./CastLine";
import { ChroniclePage } from "./ChroniclePage";

export const feature: Feature = {
  pages: [
    {
      id: "chronicle",
      title: "Chronicle",
      icon,
      order: 40,
      component: ChroniclePage,
      waiting: () => unreadWhisper.value,
    },
  ],
  lines: { "cast.ended": CastLine },
};
