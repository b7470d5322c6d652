import { online } from "@/store/view";
import { classes } from "@/ui/classes";
import "./seats.css";

export function Presence({ seat }: { seat: string }) {
  const here = online.value.includes(seat);
  const word = here ? "here" : "away";
  return (
    <span class={classes("presence", here && "presence-here")} role="img" aria-label={word} title={word} />
  );
}
