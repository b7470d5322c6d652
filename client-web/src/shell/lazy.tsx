import { effect, signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { reloadIfUpgraded } from "@/net/upgrade";
import { welcomes } from "@/store/revisions";
import { isDm } from "@/store/view";
import { Loaded } from "@/ui/Loaded";
import { useLoad } from "@/ui/useLoad";

type Load<Props> = () => Promise<ComponentType<Props>>;
type Lazy<Props> = FunctionComponent<Props> & { fetch: () => Promise<void> };

/** A component that is fetched when first shown: `lazy(async () => (await import("./Console")).Console)`. */
export function lazy<Props extends object>(load: Load<Props>): Lazy<Props> {
  let Component: ComponentType<Props> | undefined;

  async function fetchIt() {
    const connection = welcomes.peek();
    try {
      Component = await load();
    } catch {
      // If it was for want of a connection, the page mends itself once there is a new one.
      welcomes.subscribe((count) => count > connection && location.reload());
      await reloadIfUpgraded();
      throw new Error("This part of the table could not be fetched. Check your connection.");
    }
  }

  function Part(props: Props) {
    const loading = useLoad(Component ? null : fetchIt);
    if (Component) return <Component {...props} />;
    // Browsers remember a failed import until the page is loaded again.
    return <Loaded from={{ ...loading, reload: () => location.reload() }}>{() => null}</Loaded>;
  }
  return Object.assign(Part, { fetch: fetchIt });
}

const dmParts: (() => Promise<void>)[] = [];

export const dmPartsFetched = signal(false);

effect(() => {
  if (isDm()) Promise.allSettled(dmParts.map((fetch) => fetch())).then(() => (dmPartsFetched.value = true));
});

/**
 * A control of the DM's on a screen that others see too. They get nothing, and never fetch it. The DM's page
 * fetches all of these before it shows the table, so none of them arrives late.
 */
export function forDm<Props extends object>(load: Load<Props>): FunctionComponent<Props> {
  const Part = lazy(load);
  dmParts.push(Part.fetch);
  return (props) => (isDm() ? <Part {...props} /> : null);
}
