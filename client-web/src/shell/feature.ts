// What a folder may add to the client, by having a feature.tsx that exports `feature: Feature`.
import type { ComponentType } from "preact";
import type { Laid } from "@/cards/Triangle";
import type {
  Asterism,
  Cast,
  Character,
  Command,
  Departed,
  EventOf,
  GameEvent,
  Seat,
  Shelf,
  Topic,
  Update,
  View,
} from "@/protocol";

type NoProps = Record<never, never>;

/** The named places on other features' screens, and what each passes to the components that fill it. */
export interface Slots {
  /** The top of the home page, for those who may create campaigns. There is no view there. */
  "lobby.head": NoProps;
  /** The home page, below the campaigns. There is no view there. */
  lobby: NoProps;
  /** Mounted on every page of a campaign. */
  overlay: NoProps;
  /** A few words under the campaign's name, on whom the table waits for. The first is shown. */
  "bar.status": NoProps;
  /** In the top bar, a button that must be in reach on every page. */
  "bar.action": NoProps;
  /** Above a character's tabs: whatever waits for them. What only informs has the class "prompt-idle". */
  "character.prompt": { character: Character };
  "character.sheet": { character: Character };
  /** On the page of the departed, below the sheet of one that this seat owns. */
  "departed.sheet": { character: Departed };
  /** Beside the scores of a character being made or edited. */
  "character.scores": { name: string; hidden: boolean; setScores: (scores: Record<string, number>) => void };
  /** Between the triangle and the hand. `lay` replaces what is laid so far. */
  "builder.hints": {
    character: Character;
    source?: "satchel";
    laid: Partial<Laid>;
    lay: (laid: Partial<Laid>) => void;
    /** A card in `laid` that a friend has lent. */
    borrowed?: Laid["focus"];
  };
  /** On a caster's hand, below the target, and again below the next step. `spend` clears the target. */
  "hand.aimed": { character: Character; target: string; spend: () => void };
  "hand.foot": Slots["hand.aimed"];
  /** In the DM's secret frame, below a pending cast's spell. */
  "cast.secret": { cast: Cast };
  /** Above the journal of one character. */
  "journal.tools": { character: Character };
  /** Above the stage, and not on the TV. */
  "table.head": NoProps;
  /** On the DM's page of a spell that some asterism casts, such as this one. */
  "spell.uses": { name: string; asterism: Asterism };
  /** The middle of the table, for every role. While all of it renders nothing, the table looks quiet. */
  stage: NoProps;
  /** In a character's box in the party column. */
  "party.member": { character: Character };
  /** The top of the dialog that the DM opens on a character. */
  "party.repairs": { character: Character };
  /** Buttons in that dialog. */
  "party.actions": { character: Character };
  /** Below the party, for every role. */
  "table.decks": NoProps;
  /** What the DM can begin, each as one `Move`. The first few are on a quiet table, and all are in a list. */
  "table.moves": NoProps;
  /** Buttons on a seat's row, for the DM. */
  "seat.actions": { seat: Seat };
  /** Above the chronicle, wherever it is shown. The newest line is at the top. */
  "chronicle.head": { fullPage: boolean };
  /** Below the public story of an evening. `before` is that evening's cursor. */
  "recap.actions": { before?: string };
  /** The DM's settings page, each as a `Question`. */
  settings: NoProps;
  /** Among the answers to "What do we play?" */
  "settings.games": NoProps;
  /** Sections of everyone's page about their own seat and device. */
  preferences: NoProps;
  /** Sections of the rules page. */
  rules: NoProps;
}

export interface Placed {
  /** Lower comes first; 50 unless given. */
  order?: number;
  /** Shown only while this holds. It may read the view. */
  when?: () => boolean;
}

export interface Filling<Props> extends Placed {
  component: ComponentType<Props>;
}

/** The first few pages by order are in the bar; the rest are under "More". */
export interface Page extends Filling<NoProps> {
  /** Its address is `#/<id>`. */
  id: string;
  title: string | (() => string);
  /** An "icon:…" import. */
  icon: string;
  /** "column", the default, is a narrow one under the title; "wide" is the same at full width; "own" has no
   * visible title; "bare" has no bars either. */
  layout?: "column" | "wide" | "own" | "bare";
  /** Whether the table is waiting for this seat there. It marks the page in the bar. */
  waiting?: () => boolean;
  /** Whether it holds something that this seat has not seen. That marks it too. */
  hasNew?: () => boolean;
}

/** One of the tabs on a character's own page. The first that applies is the one that opens. */
export interface CharacterTab {
  id: string;
  title: string;
  order: number;
  when?: (character: Character) => boolean;
  /** Whether there is a choice to make there. It marks the tab. */
  waiting?: (character: Character) => boolean;
  /** What it shows, which marks the tab while that is new. */
  shelf?: Shelf;
  component: ComponentType<{ character: Character }>;
}

/** A kind of news by which the chronicle can be filtered. */
export interface TopicFilter extends Placed {
  topic: Topic;
  label: string;
}

/** A step of the practice table's guide. */
export interface Lesson extends Pick<Placed, "order"> {
  side: "player" | "dm";
  text: string;
  /** The event that shows it was done. */
  done: (event: GameEvent) => boolean;
  /** Whether the table is as the step supposes. While it is not, the guide goes back a step. */
  possible?: () => boolean;
  /** Sets the table for the step, as the DM. */
  prepare?: () => unknown;
}

type Drawing =
  "oracle.draw" | `test.${"draw" | "answer" | "redraw"}` | `cast.${"redirect" | "cancel" | "channel"}`;
export type DrawCommand = Extract<Command, { type: Drawing }>;

/** Whose draw it is, which decides the deck. */
export interface Drawer {
  character?: string;
  secret?: boolean;
}

/** A game's part of an evening's recap. */
export interface Telling extends Pick<Placed, "order"> {
  /** All the types of event that it reads. */
  types: GameEvent["type"][];
  /** A few lines of plain text, from those events, oldest first. */
  tell: (events: GameEvent[], view: View) => string[];
}

/** Something that the table waits for this seat to answer. */
export interface Wait extends Pick<Placed, "order"> {
  /** The page goes to its top for each new one. */
  id: string;
  /** What to do, on the link that leads a player there from anywhere else. */
  text: string;
  /** On whose page it is answered. */
  character?: string;
  /** The tabs that show it, the usual one first. Without them it is a "character.prompt", above all tabs. */
  tabs?: string[];
  /** Whether the "stage" shows it too. */
  onStage?: boolean;
}

export interface Feature {
  pages?: Page[];
  characterTabs?: CharacterTab[];
  slots?: { [Name in keyof Slots]?: Filling<Slots[Name]>[] };
  /** Richer chronicle lines than an event's own sentence. */
  lines?: { [Type in GameEvent["type"]]?: ComponentType<{ event: EventOf<Type> }> };
  topics?: TopicFilter[];
  tellings?: Telling[];
  lessons?: Lesson[];
  /** Whether an event only sets the scene, and so is neither shown in the chronicle nor read out. */
  isBackstage?: (event: GameEvent) => boolean;
  /** How a command that turns test cards is sent, also for another game. */
  sendDraw?: (command: DrawCommand, drawer: Drawer) => Promise<Update | null>;
  /** The events that take the stage from the invite, or from the result of what was played before. */
  beginsPlay?: GameEvent["type"][];
  /** Whether it has something on the stage that is not over yet. */
  inPlay?: () => boolean;
  /** How many controls it keeps on the DM's quiet table. Each takes the place of a usual move. */
  controlsKept?: () => number;
  waits?: () => Wait[];
}
