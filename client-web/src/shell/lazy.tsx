import type { ComponentType, FunctionComponent } from "preact";
import { reloadIfUpgraded } from "@/net/upgrade";
import { welcomes } from "@/store/revisions";
import { Loaded } from "@/ui/Loaded";
import { useLoad } from "@/ui/useLoad";

/** A component that is fetched when first shown: `lazy(async () => (await import("./Console")).Console)`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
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

  return (props) => {
    const loading = useLoad(Component ? null : fetchIt);
    if (Component) return <Component {...props} />;
    // Browsers remember a failed import until the page is loaded again.
    return <Loaded from={{ ...loading, reload: () => location.reload() }}>{() => null}</Loaded>;
  };
}
