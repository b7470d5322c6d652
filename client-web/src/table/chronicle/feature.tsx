import icon from "icon:quill-ink";
import type { Feature } from "@/shell/feature";
import { unreadWhisper } from "@/table/chat/unread";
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
  topics: [{ topic: "table", label: "The table", order: 90 }],
};
