import { OutlineCards } from "@/games/magic/journal/OutlineCards";
import type { KnownClue, ReadPage } from "@/protocol";
import { classes } from "@/ui/classes";
import "./lore-page.css";

const hasCards = ({ focus, fulcrum }: KnownClue): boolean => !!(focus || fulcrum);

/** Words in square brackets are where the page is damaged. */
function Damaged({ text }: { text: string }) {
  return (
    <>
      {text.split(/\[([^[\]]+)\]/).map((part, at) =>
        at % 2 === 0 ? (
          part
        ) : (
          <span key={part} class="lore-page-blot">
            {part}
          </span>
        ),
      )}
    </>
  );
}

/** A page of lore, as its reader found it. */
export function LorePage({ page }: { page: ReadPage }) {
  const { voice, title, opening, clues, closing } = page;
  return (
    <article class={`lore-page lore-page-${voice}`} aria-label={title}>
      <h2>
        <bdi>{title}</bdi>
      </h2>
      {opening && (
        <p class="lore-page-opening" dir="auto">
          <Damaged text={opening} />
        </p>
      )}
      <ul class="plain-list">
        {clues.map((clue) => (
          <li key={clue.text} class={classes(clue.spell && "lore-page-spell")}>
            {hasCards(clue) && <OutlineCards of={clue} />}
            <p dir="auto">
              <Damaged text={clue.text} />
            </p>
          </li>
        ))}
      </ul>
      {closing && (
        <p class="lore-page-closing" dir="auto">
          <Damaged text={closing} />
        </p>
      )}
    </article>
  );
}
