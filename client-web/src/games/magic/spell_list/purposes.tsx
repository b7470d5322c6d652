import shape from "icon:anvil";
import empower from "icon:biceps";
import harm from "icon:broadsword";
import beguile from "icon:charm";
import veil from "icon:domino-mask";
import mend from "icon:heart-plus";
import summon from "icon:magic-portal";
import reveal from "icon:magnifying-glass";
import hinder from "icon:manacles";
import ward from "icon:shield";
import move from "icon:wingfoot";
import type { Option } from "@/forms/fields";
import type { Element, Purpose } from "@/protocol";
import { limits } from "@/protocol/constants";
import { Icon } from "@/ui/Icon";
import { capitalised } from "@/ui/words";
import "./purposes.dm.css";

const ICONS: Record<Purpose, string> = {
  harm,
  hinder,
  beguile,
  mend,
  ward,
  empower,
  reveal,
  move,
  summon,
  shape,
  veil,
};

export const PURPOSES = Object.keys(ICONS) as Purpose[];
export const ELEMENTS: Element[] = ["air", "fire", "water", "earth", "light", "shadow", "mind", "nature"];
export const LEVELS = Array.from({ length: limits.spell_level + 1 }, (_, level) => level);

export const optionsOf = <Value extends string>(values: readonly Value[]): Option<Value>[] =>
  values.map((value) => ({ value, label: capitalised(value) }));

/** The class that sets `--tint`. */
export const purposeTint = (purpose?: Purpose): string => `tint-${purpose ?? "none"}`;
export const levelTint = (level?: number): string => `tint-${level ?? "none"}`;

/** A purpose's sign in its colour. It is named for a screen reader, unless its name is shown. */
export function PurposeMark({ purpose, named }: { purpose?: Purpose; named?: boolean }) {
  if (!purpose) return named ? null : <span class="icon" />;
  return (
    <span class={`purpose ${purposeTint(purpose)}`} title={capitalised(purpose)}>
      <Icon of={ICONS[purpose]} />
      <span class={named ? undefined : "unseen"}>{capitalised(purpose)}</span>
    </span>
  );
}
