// The protocol's types, generated from protocol/schema.json, and a few that are derived from them.
import type * as Wire from "@/generated/protocol";

export type * from "@/generated/protocol";

/** A welcome holds every section; an update holds some. */
export type View = Required<Wire.View>;
type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
/** As a feature writes it; the outbox adds the id. */
export type Command = WithoutId<Wire.Command>;
export type Character = Wire.CharacterView;
export type Departed = Wire.DepartedView;
export type Cast = Wire.CastView;
export type Update = Wire.UpdateFrame;
export type EventOf<Type extends Wire.GameEvent["type"]> = Extract<Wire.GameEvent, { type: Type }>;
export type AnswerTo<Type extends Wire.Query["type"]> = Wire.Answers[Type];
