import { luaBeingOf, type LuaBeing } from "../../data/actor/being.ts";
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

/** Nobody rescues themself, so a player with no other character is spared the button. */
export function mayRescue(fallen: LuaBeing): boolean {
  const isOther = (actor: Actor.Implementation): boolean => actor !== fallen.parent && luaBeingOf(actor) !== null;
  return isDying(fallen) && (game.user.isGM || game.actors.some((actor) => actor.isOwner && isOther(actor)));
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
