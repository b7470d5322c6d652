import stall from "icon:shop";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { goTo } from "@/shell/route";
import { hasMovedOn } from "@/shell/stage";
import { latest } from "@/store/news";
import { isDm, view } from "@/store/view";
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

/** Until something else is played, since a DM may leave a market open for weeks. */
function hasJustOpened(): boolean {
  const opened = latest("market.changed", ({ open }) => open);
  return view.market !== null && !isDm() && opened !== undefined && !hasMovedOn(opened);
}

export const feature: Feature = {
  pages: [{ id: "market", title: "Market", icon: stall, order: 50, layout: "wide", when, component: Market }],
  slots: {
    "character.prompt": [{ component: MarketSign, order: 70, when: hasJustOpened }],
    "table.decks": [{ component: MarketSign, order: 80, when: () => view.market !== null }],
  },
};
