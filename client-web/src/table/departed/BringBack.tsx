import type { Departed } from "@/protocol";
import { goTo } from "@/shell/route";
import { send } from "@/store/commands";
import { Button } from "@/ui/Button";

export function BringBack({ character: { id, name } }: { character: Departed }) {
  async function bringBack() {
    if (await send({ type: "character.return", character: id })) goTo("character", id, "sheet");
  }
  return <Button onClick={bringBack}>Bring {name} back</Button>;
}
