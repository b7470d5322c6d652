import { view } from "@/store/view";

export const HOUSE_RULES = ["gathering", "lending", "mastery", "party_cap"] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

export const hasHouseRules = (): boolean => HOUSE_RULES.some((rule) => view.settings[rule] === "on");
