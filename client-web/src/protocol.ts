// The protocol's types, generated from protocol/schema.json, and a few that are derived from them.
import type * as Wire from "./generated/protocol";

export type * from "./generated/protocol";

/** A welcome holds every section; an update holds some. */
export type View = Required<Wire.View>;
type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
/** As a feature writes it; the outbox adds the id. */
export type Command = WithoutId<Wire.Command>;
export type Character = Wire.CharacterView;
export type Cast = Wire.CastView;
export type Update = Wire.UpdateFrame;
export type EventOf<Type extends Wire.GameEvent["type"]> = Extract<Wire.GameEvent, { type: Type }>;
export type AnswerTo<Type extends Wire.Query["type"]> = Wire.Answers[Type];

// The host's own messages, until the schema describes them.
export type ServerFrame = Wire.ServerFrame | { type: "presence"; online: string[] } | { type: "art" };
export type ServerInfo = { build: string; may_create: boolean; share_url?: string; campaigns: string[] };
export type Session = { name: string; seats: { seat: string; name: string; role: Wire.Role }[] };
export type Invitation = { name: string; role: Wire.Role };
export type CampaignMade = { campaign: string; seat: string; key: string; invite: string };
export type SeatMade = { seat: string; key: string };
export type LoggedIn = { seat: string };
export type Invites = { player: string; spectator: string };
