import stall from "icon:shop";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { goTo } from "@/shell/route";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { playsWithArtifacts as when } from "../goods";

const Market = lazy(async () => (await import("./Market")).Market);

function MarketSign() {
  return (
    <Button icon={stall} onClick={() => goTo("market")}>
      A market is open
    </Button>
  );
}

export const feature: Feature = {
  pages: [{ id: "market", title: "Market", icon: stall, order: 50, layout: "wide", when, component: Market }],
  slots: {
    "table.decks": [{ component: MarketSign, order: 80, when: () => view.market !== null }],
  },
};
