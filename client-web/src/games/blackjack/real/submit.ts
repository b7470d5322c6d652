import type { Command } from "@/protocol";
import { goTo } from "@/shell/route";
import { send } from "@/store/commands";
import { reason } from "../terms/fields";
import { sendDraw } from "./sendDraw";

/** Sends a dialog's command and, if it is done, shows the table where the cards will turn. */
export async function submit(command: Command, close: () => void): Promise<void> {
  const draws = command.type === "test.draw" || command.type === "oracle.draw";
  if (!(await (draws ? sendDraw(command, command) : send(command)))) return;
  reason.value = "";
  close();
  goTo("table");
  scrollTo(0, 0);
}
