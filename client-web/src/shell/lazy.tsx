import type { ComponentType, FunctionComponent } from "preact";
import { reloadIfUpgraded } from "@/net/upgrade";
import { Loaded } from "@/ui/Loaded";
import { useLoad } from "@/ui/useLoad";

/** A component that is fetched when first shown: `lazy(async () => (await import("./Console")).Console)`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  let Component: ComponentType<Props> | undefined;

  async function fetchIt() {
    try {
      Component = await load();
    } catch {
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
