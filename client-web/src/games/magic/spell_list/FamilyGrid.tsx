import { FULCRUMS, RANKS, SUITS, shortName } from "@/cards/deck";
import { MAJOR_FIGURES } from "@/cards/figures";
import { levelName } from "@/games/magic/spells/describe";
import type { Family, FamilySummary, RankSummary } from "@/protocol";
import { classes } from "@/ui/classes";
import { Icon } from "@/ui/Icon";
import { capitalised, counted } from "@/ui/words";
import { familyHref, familyName } from "./place";
import { LEVELS, levelTint, PURPOSES, PurposeMark, purposeTint } from "./purposes";
import "./grid.dm.css";
import "./purposes.dm.css";

export type Colouring = "purpose" | "level";

interface Props {
  families: FamilySummary[];
  open?: Family;
  colouring: Colouring;
}

/** The 48 families of one focus: a row for each fulcrum and a column for each suit. */
export function FamilyGrid({ families, open, colouring }: Props) {
  return (
    <table class="families" aria-label="Families by fulcrum and suit">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Fulcrum</span>
          </th>
          {SUITS.map((suit) => (
            <th key={suit} scope="col">
              {capitalised(suit)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {FULCRUMS.map((fulcrum) => (
          <tr key={fulcrum}>
            <th scope="row">
              <span class="families-fulcrum">
                <Icon of={MAJOR_FIGURES[fulcrum]} />
                {shortName(fulcrum).replace(" of Fortune", "")}
              </span>
            </th>
            {families
              .filter(({ family }) => family.fulcrum === fulcrum)
              .map((summary) => (
                <td key={summary.family.suit}>
                  <Cell
                    summary={summary}
                    colouring={colouring}
                    isOpen={open?.fulcrum === fulcrum && open.suit === summary.family.suit}
                  />
                </td>
              ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cell(props: { summary: FamilySummary; colouring: Colouring; isOpen: boolean }) {
  const { summary, colouring, isOpen } = props;
  const { family, purpose, element, ranks } = summary;
  const gaps = ranks.filter(({ kind }) => kind === "gap").length;
  const discovered = ranks.filter((rank) => rank.discovered).length;
  const nameless = gaps === ranks.length ? "Empty" : "Mixed";
  const facts = [
    purpose ? capitalised(purpose) : nameless,
    element,
    gaps > 0 && counted(gaps, "gap"),
    discovered > 0 && `${discovered} discovered`,
  ];
  return (
    <a
      class={classes("family", purposeTint(colouring === "purpose" ? purpose : undefined))}
      href={familyHref(family)}
      aria-current={isOpen ? "true" : undefined}
      aria-label={`${familyName(family)}: ${facts.filter(Boolean).join(", ")}`}
    >
      <span class="family-words">
        {purpose ? <PurposeMark purpose={purpose} named /> : <span class="muted">{nameless}</span>}
        <span class="family-element muted">{element}</span>
      </span>
      <span class="family-bars">
        {ranks.map((rank, at) => (
          <Bar key={RANKS[at]} rank={rank} colouring={colouring} />
        ))}
      </span>
    </a>
  );
}

function Bar({ rank, colouring }: { rank: RankSummary; colouring: Colouring }) {
  const tint = colouring === "level" ? levelTint(rank.level) : purposeTint(rank.purpose);
  return (
    <span
      class={classes("family-bar", `family-${rank.kind}`, tint, rank.discovered && "family-discovered")}
      style={{ "--level": rank.level ?? 0 }}
    />
  );
}

export function Legend({ colouring }: { colouring: Colouring }) {
  return (
    <div class="stack tight small">
      <p class="row family-legend">
        {colouring === "purpose"
          ? PURPOSES.map((purpose) => <PurposeMark key={purpose} purpose={purpose} named />)
          : LEVELS.map((level) => (
              <span key={level} class={`purpose ${levelTint(level)}`}>
                ■ {levelName(level)}
              </span>
            ))}
      </p>
      <p class="muted">
        Each bar is a rank, from ace to king, as tall as its spell's level. A gold dot under it marks a
        discovery, and a hollow bar is a gap.
      </p>
    </div>
  );
}
