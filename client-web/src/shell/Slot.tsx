import { h } from "preact";
import type { Filling, Slots } from "./feature";
import { Guard } from "./Guard";
import { applying, features } from "./registry";

/** Renders whatever the features put in the place of this name. */
export function Slot<Name extends keyof Slots>({ of, ...props }: { of: Name } & Slots[Name]) {
  const all = features.flatMap((feature): Filling<Slots[Name]>[] => feature.slots?.[of] ?? []);
  return (
    <>
      {applying(all).map((filling) => (
        <Guard key={all.indexOf(filling)}>{h(filling.component, props as unknown as Slots[Name])}</Guard>
      ))}
    </>
  );
}
