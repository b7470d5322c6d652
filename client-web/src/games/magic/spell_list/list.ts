// How the console keeps up with the list, which is too large to be part of the view.
import { signal } from "@preact/signals";
import type { Command, Query } from "@/protocol";
import { send } from "@/store/commands";
import { onEvent } from "@/store/events";
import { useQuery } from "@/store/queries";
import { toast } from "@/ui/notices";

const changes = signal(0);

// A cast can fill a gap or make a discovery, and lore pins entries.
onEvent(({ type }) => {
  if (/^(list|cast|npc|lore|journal)\./.test(type)) changes.value++;
});

/** As `useQuery`, and asked again whenever the list or what is known of it may have changed. */
export const useListQuery = <Asked extends Query>(asked: Asked | null, watched: unknown[] = []) =>
  useQuery(asked, [changes.value, ...watched]);

/** Sends a change to the list, and says whether it was made. */
export async function change(command: Command, done?: string): Promise<boolean> {
  const made = (await send(command)) !== null;
  if (made && done) toast(done);
  return made;
}
