import type { Feature } from "@/shell/feature";
import { view } from "@/store/view";
import { aftermaths } from "./aftermath";
import { Burning } from "./Burning";
import { PendingCast, waitsForMe } from "./PendingCast";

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

export const feature: Feature = {
  slots: { stage: [{ component: Casts, order: 10 }] },
  waiting: () => view.casts.some(waitsForMe),
};
