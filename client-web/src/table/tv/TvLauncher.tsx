import icon from "icon:tv";
import { hrefAs, THE_PUBLIC } from "@/net/address";
import { isDm } from "@/store/view";
import { Empty } from "@/ui/Empty";

/** A seat with secrets opens the shared view in a tab of its own, where the page is built without them. */
export function TvLauncher() {
  return (
    <Empty
      icon={icon}
      title="The table, for a big screen"
      text="It shows the cards in play, the party and the chronicle, and nobody's secrets. Put it on a second screen or in a stream, and go on playing here."
    >
      <a class="button button-gold" href={hrefAs(THE_PUBLIC, "tv")} target="_blank" rel="noopener">
        Open it in a new tab
      </a>
      <p class="muted small">
        For a screen that others control,{" "}
        {isDm() ? "use the spectators' link under Invite" : "ask the DM for the spectators' link"} instead:
        this browser is still signed in to your seat.
      </p>
    </Empty>
  );
}
