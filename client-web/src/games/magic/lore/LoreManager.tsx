import scroll from "icon:tied-scroll";
import { draft } from "@/browser/drafts";
import { askWhoToTell } from "@/games/magic/journal/ShareDialog";
import type { DeskPage } from "@/protocol";
import { send } from "@/store/commands";
import { characterById } from "@/store/game";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { openDialog } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { Loaded } from "@/ui/Loaded";
import { Secret } from "@/ui/Secret";
import { counted, listed } from "@/ui/words";
import { Editor } from "./Editor";
import { LorePage } from "./LorePage";
import { NewPage } from "./NewPage";
import { printLorePage } from "./printing";
import "./lore-manager.dm.css";

const opened = draft("lore-desk", { id: "", editing: false });

function open(id: string, editing = false): void {
  opened.value = { id, editing };
}

/** "Maggie and Pell", "the whole party", or empty for a page that nobody has. */
const holdersOf = ({ page, holders }: DeskPage): string =>
  page.party ? "the whole party" : listed(holders.flatMap((id) => characterById(id)?.name ?? []));

const untrueIn = ({ clues }: DeskPage) => clues.filter((clue) => clue.untrue);

function OpenPage({ desk }: { desk: DeskPage }) {
  const { page } = desk;
  const holders = holdersOf(desk);
  const handOut = () =>
    askWhoToTell({
      title: "Who finds this page?",
      text: "It appears in their grimoire at once, and its clues in their hints.",
      except: desk.holders,
      share: (finder) => send({ type: "lore.give", page: page.id, to: finder }),
    });

  async function remove() {
    const body = `${holders && `It is taken from ${holders}. `}This cannot be undone.`;
    if (await confirm({ title: `Destroy ${page.title}?`, body, action: "Destroy it", danger: true })) {
      await send({ type: "lore.remove", page: page.id });
    }
  }

  return (
    <div class="stack">
      <div class="row lore-page-tools">
        <Button kind="gold" off={page.party && "The whole party has it already."} onClick={handOut}>
          Hand out
        </Button>
        <Button onClick={() => open(page.id, true)}>Edit</Button>
        <Button onClick={() => printLorePage(desk.read)}>Print</Button>
        <Button kind="danger" onClick={remove}>
          Destroy
        </Button>
      </div>
      {untrueIn(desk).map(({ truth }) => (
        <p key={truth} class="bad">
          The spell list no longer agrees that {truth}.
        </p>
      ))}
      <LorePage page={desk.read} />
    </div>
  );
}

function Shelf({ pages }: { pages: DeskPage[] }) {
  const current = pages.find(({ page }) => page.id === opened.value.id) ?? pages[0];
  const add = () => openDialog((close) => <NewPage onMade={open} close={close} />);
  if (!current) {
    return (
      <Empty
        icon={scroll}
        title="No lore yet"
        text="Each new caster starts with a page. You can also make one as treasure."
      >
        <Button kind="gold" onClick={add}>
          New page
        </Button>
      </Empty>
    );
  }
  const { id } = current.page;
  return (
    <div class="lore-manager">
      <div class="stack tight lore-page-tools">
        {pages.map((desk) => (
          <button
            key={desk.page.id}
            type="button"
            class="lore-manager-spine panel"
            aria-pressed={desk === current}
            onClick={() => open(desk.page.id)}
          >
            <b>{desk.page.title}</b>
            <span class="muted small">
              {holdersOf(desk) ? `Held by ${holdersOf(desk)}` : "Not handed out"}
            </span>
            {untrueIn(desk).length > 0 && (
              <span class="bad small">{counted(untrueIn(desk).length, "false clue")}</span>
            )}
          </button>
        ))}
        <Button icon={scroll} onClick={add}>
          New page
        </Button>
      </div>
      {opened.value.editing && opened.value.id === id ? (
        <Editor key={id} desk={current} close={() => open(id)} />
      ) : (
        <OpenPage desk={current} />
      )}
    </div>
  );
}

/** Every page of lore in the campaign, for the DM to read, edit and hand out. */
export function LoreManager() {
  const desk = useQuery({ type: "lore.desk" });
  return (
    <Secret>
      <Loaded from={desk}>{({ pages }) => <Shelf pages={pages} />}</Loaded>
    </Secret>
  );
}
