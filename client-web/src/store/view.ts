import { type Signal, signal } from "@preact/signals";
import type { Role, View } from "@/protocol";

export interface CurrentSeat {
  seat: string;
  role: Role;
}

const sections = new Map<string | symbol, Signal<unknown>>();

function section(name: string | symbol): Signal<unknown> {
  const known = sections.get(name) ?? signal<unknown>(undefined);
  sections.set(name, known);
  return known;
}

/** Null until the first welcome; no page is shown before that. */
export const currentSeat = signal<CurrentSeat | null>(null);

/** What this seat sees. Each section is a signal: reading `view.hands` in a component subscribes to it. */
export const view = new Proxy({} as Readonly<View>, {
  get: (_, name) => section(name).value,
});

/** The seats that have the table open. */
export const online = signal<string[]>([]);

export const mySeat = (): string => currentSeat.value?.seat ?? "";
export const myRole = (): Role => currentSeat.value?.role ?? "spectator";
export const isDm = (): boolean => myRole() === "dm";

export function replaceSections(changed: Partial<View>): void {
  for (const [name, value] of Object.entries(changed)) section(name).value = value;
}

export function replaceView(whole: Partial<View>): void {
  for (const [name, old] of sections) if (!(name in whole)) old.value = undefined;
  replaceSections(whole);
}
