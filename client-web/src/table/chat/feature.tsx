import type { Feature } from "@/shell/feature";
import { Composer } from "./Composer";
import { RolledLine, SaidLine } from "./lines";

export const feature: Feature = {
  slots: { "chronicle.head": [{ component: Composer }] },
  lines: { "chat.said": SaidLine, "dice.rolled": RolledLine },
  topics: [{ topic: "talk", label: "Talk and dice", order: 80 }],
};
