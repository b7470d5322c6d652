import undoIcon from "icon:anticlockwise-rotation";
import lookIcon from "icon:poker-hand";
import { pickCard } from "@/cards/CardPicker";
import { FOCUSES, FULCRUMS, MINORS } from "@/cards/deck";
import { Tabs } from "@/forms/Tabs";
import { playsWithArtifacts } from "@/games/magic/artifacts/goods";
import type { ListOverview } from "@/protocol";
import { playsRealCards } from "@/store/game";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { Secret } from "@/ui/Secret";
import { Catalogue } from "./Catalogue";
import { Families } from "./Families";
import { Generator } from "./Generator";
import { Hands } from "./Hands";
import { undoListStep } from "./limiting";
import { currentPlace, go, type Tab } from "./place";
import "./console.dm.css";

const TITLES: { value: Tab; label: string }[] = [
  { value: "families", label: "Families" },
  { value: "catalogue", label: "Spells" },
  { value: "hands", label: "Hands" },
  { value: "generator", label: "Whole list" },
];

/** Of a real table's cards, the app holds only the satchels. */
const titles = () =>
  TITLES.flatMap((title) => {
    if (title.value !== "hands" || !playsRealCards()) return title;
    return playsWithArtifacts() ? { ...title, label: "Satchels" } : [];
  });

/** The DM's page for reading and shaping the spell list. */
export function Console() {
  const place = currentPlace();
  const overview = useQuery({ type: "list.overview" });
  return (
    <Secret title="The spell list · only you see this">
      <div class="console-bar">
        <Tabs label="Part of the spell list" options={titles()} value={place.tab} onChange={go} />
        <Button icon={lookIcon} onClick={lookUp}>
          Look up cards
        </Button>
        <Undo latest={overview.data?.undo} />
      </div>
      {place.tab === "families" && <Families place={place} />}
      {place.tab === "catalogue" && <Catalogue />}
      {place.tab === "hands" && <Hands />}
      {place.tab === "generator" && <Loaded from={overview}>{(data) => <Generator list={data} />}</Loaded>}
    </Secret>
  );
}

async function lookUp(): Promise<void> {
  const focus = await pickCard("Pick the focus", FOCUSES);
  const fulcrum = focus && (await pickCard("Pick the fulcrum", FULCRUMS));
  const cathexis = fulcrum && (await pickCard("Pick the cathexis", MINORS));
  if (focus && fulcrum && cathexis) go(focus, fulcrum, cathexis);
}

function Undo({ latest }: { latest: ListOverview["undo"] }) {
  return (
    <div class="console-undo">
      <Button
        icon={undoIcon}
        off={!latest && "There is no change to the list to take back."}
        detail={latest?.text}
        onClick={() => latest && undoListStep(latest.id)}
      >
        Undo
      </Button>
    </div>
  );
}
