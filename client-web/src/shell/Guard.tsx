import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Button } from "@/ui/Button";

/** Keeps a fault in one part of the page from taking the whole table down. */
export function Guard({ children }: { children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  if (!error) return <>{children}</>;
  return (
    <div class="panel row" role="alert">
      <p class="bad grow">This part of the table could not be shown. The game itself is safe.</p>
      <Button onClick={retry}>Try again</Button>
    </div>
  );
}
