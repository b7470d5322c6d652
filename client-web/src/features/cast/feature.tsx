import type { Feature } from "@/shell/feature";
import { characterById } from "@/store/game";
import { view } from "@/store/view";
import { aftermaths } from "./aftermath";
import { Burning } from "./Burning";
import { awaitedBy, PendingCast, waitsForMe } from "./PendingCast";

function Casts() {
  const [latest] = aftermaths.value;
  if (view.casts.length === 0) return latest ? <Burning aftermath={latest} /> : null;
  const mineFirst = [...view.casts].sort((a, b) => Number(waitsForMe(b)) - Number(waitsForMe(a)));
  return (
    <>
      {mineFirst.map((cast) => (
        <PendingCast key={cast.id} cast={cast} />
      ))}
    </>
  );
}

function Status() {
  const open = view.casts.filter((each) => !characterById(each.character)?.hidden);
  const cast = open.find(waitsForMe) ?? open[0];
  if (!cast) return null;
  return (
    <span class={waitsForMe(cast) ? "gold" : undefined}>
      Waiting for {awaitedBy(cast)}: {characterById(cast.character)?.name} is casting
    </span>
  );
}

export const feature: Feature = {
  slots: { stage: [{ component: Casts, order: 10 }], "bar.status": [{ component: Status, order: 10 }] },
  waiting: () => view.casts.some(waitsForMe),
};
