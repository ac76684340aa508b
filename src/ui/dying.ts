import { isDying, type LuaFighterData, luaFighterOf } from "../data/actor/fighter.ts";
import { houseRules } from "../platform/house-rules.ts";
import { t } from "../platform/i18n.ts";

/** What `fl-dying` shows of L27's window. */
export interface WindowView {
  segments: boolean[];
  dead: boolean;
  word: string;
  detail: string;
}

/** Nobody can rescue themself, so a player with no other character does not get the button. */
export function mayRescue(fallen: LuaFighterData): boolean {
  const isOther = (actor: Actor.Implementation): boolean => actor !== fallen.parent && luaFighterOf(actor) !== null;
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
