import icon from "icon:tv";
import { asSeat } from "@/net/address";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { myRole } from "@/store/view";

const Tv = lazy(async () => (await import("./Tv")).Tv);
const TvLauncher = lazy(async () => (await import("./TvLauncher")).TvLauncher);

const page = { id: "tv", title: "TV view", icon };
const holdsNoSecret = () => myRole() === "spectator";

export const feature: Feature = {
  pages: [
    { ...page, order: 45, layout: "bare", when: holdsNoSecret, component: Tv },
    { ...page, order: 85, when: () => !holdsNoSecret() && !asSeat, component: TvLauncher },
  ],
};
