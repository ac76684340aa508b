import type { LuaBeing } from "../../data/actor/being.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { lua } from "../../rules/index.ts";

/** What `fl-dying` shows of L27's window. */
export interface WindowView {
  segments: boolean[];
  dead: boolean;
  word: string;
  detail: string;
}

export function isDying(being: LuaBeing | null): boolean {
  return being !== null && lua.lifeState(being.vitals) === "dying";
}

export function windowView(turns: number, size = houseRules().lua.deathWindow, dead = false): WindowView {
  const state = dead ? "dead" : turns >= size ? "lastChance" : "dying";
  return {
    segments: dead ? [] : Array.from({ length: size }, (_, index) => index < turns),
    dead,
    word: t(`FL.Dying.${state}`),
    detail: dead ? "" : t(`FL.Dying.detail.${state}`, { turns, size }),
  };
}
