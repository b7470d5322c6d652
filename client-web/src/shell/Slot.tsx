import { h } from "preact";
import type { Filling, Slots } from "./feature";
import { Guard } from "./Guard";
import { applying, features } from "./registry";

type Props<Name extends keyof Slots> = { of: Name; most?: number } & Slots[Name];

/** Renders whatever the features put in the place of this name, or the first `most` of it. */
export function Slot<Name extends keyof Slots>({ of, most, ...props }: Props<Name>) {
  const all = features.flatMap((feature): Filling<Slots[Name]>[] => feature.slots?.[of] ?? []);
  const shown = applying(all).slice(0, most);
  return (
    <>
      {shown.map((filling) => (
        <Guard key={all.indexOf(filling)}>{h(filling.component, props as unknown as Slots[Name])}</Guard>
      ))}
    </>
  );
}
