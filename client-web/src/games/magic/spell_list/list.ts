import type { Command } from "@/protocol";
import { send } from "@/store/commands";
import { toast } from "@/ui/notices";

/** Sends a change to the list, and says whether it was made. */
export async function change(command: Command, done?: string): Promise<boolean> {
  const made = (await send(command)) !== null;
  if (made && done) toast(done);
  return made;
}
