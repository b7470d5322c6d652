import icon from "icon:tombstone";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { visibleDeparted } from "@/store/game";

const component = lazy(async () => (await import("./DepartedPage")).DepartedPage);

export const feature: Feature = {
  pages: [
    {
      id: "departed",
      title: "The departed",
      icon,
      order: 68,
      when: () => visibleDeparted().length > 0,
      component,
    },
  ],
};
