// PROVISIONAL until protocol/schema.json exists; then this re-exports the generated types.
// biome-ignore-all lint/suspicious/noExplicitAny: provisional
export type Role = "dm" | "player" | "spectator";
export type View = Record<string, any>;
export type Command = { type: string; [field: string]: any };
export type Query = { type: string; [field: string]: any };
export type AnswerTo<_Type> = any;
export type GameEvent = { type: string; id: string; text: string; [field: string]: any };
export type EventOf<_Type> = GameEvent;
export type Character = any;
export type Cast = any;
export type Seat = any;
export type ServerFrame = any;
export type Update = any;
export type Welcome = any;
export type Settings = any;
export type ServerInfo = { build: string; may_create: boolean; share_url?: string; campaigns: string[] };
export type Session = { name: string; seats: { seat: string; name: string; role: Role }[] };
export type Invitation = { name: string; role: Role };
export type CampaignMade = { campaign: string; seat: string; key: string; invite: string };
export type SeatMade = { seat: string; key: string };
export type LoggedIn = { seat: string };
export type Invites = { player: string; spectator: string };
