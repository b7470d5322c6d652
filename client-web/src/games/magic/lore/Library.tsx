import scroll from "icon:tied-scroll";
import { type Reader, writerOf } from "@/games/magic/journal/Journal";
import { askWhoToTell } from "@/games/magic/journal/ShareDialog";
import type { ReadPage } from "@/protocol";
import { send } from "@/store/commands";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { Loaded } from "@/ui/Loaded";
import { LorePage } from "./LorePage";
import { printLorePage } from "./printing";

function Tools({ character, page }: Reader & { page: ReadPage }) {
  const share = (reader: string) =>
    askWhoToTell({
      title: "Share this page",
      text: "They get a copy of the whole page, and keep it.",
      except: [reader],
      share: (friend) => send({ type: "lore.share", character: reader, page: page.id, with: friend }),
    });
  return (
    <div class="row end lore-page-tools">
      {page.party && <p class="muted small grow">The whole party has this page.</p>}
      {character && !page.party && <Button onClick={() => share(character)}>Share</Button>}
      <Button onClick={() => printLorePage(page)}>Print</Button>
    </div>
  );
}

/** The pages that a character holds, the newest first. */
export function Library({ character }: Reader) {
  const lore = useQuery({ type: "lore", character });
  return (
    <Loaded from={lore}>
      {({ pages }) => (
        <div class="stack loose">
          {pages.length === 0 && (
            <Empty
              icon={scroll}
              title="No lore yet"
              text="Pages that are found as treasure, or shared, are kept here."
            />
          )}
          {pages.map((page) => (
            <div key={page.id} class="stack">
              <LorePage page={page} />
              <Tools character={writerOf({ character })} page={page} />
            </div>
          ))}
        </div>
      )}
    </Loaded>
  );
}
