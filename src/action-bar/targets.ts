/** Choosing targets from the bar. They are Foundry's own targets, so the map and the bar always agree. */
import { isDefeated } from "../data/actor/defeat.ts";
import { type FighterData, riftFighterOf } from "../data/actor/fighter.ts";
import type { Target } from "../data/message/action.ts";
import { byName } from "../platform/i18n.ts";
import { targetedTokens } from "../platform/lookup.ts";
import { currentScene } from "../platform/scene.ts";
import { asCandidates, targetsFrom } from "../rolls/targets.ts";

type Token = foundry.canvas.placeables.Token.Implementation;

export interface TargetOption extends Target {
  token: Token;
  isTargeted: boolean;
}

/** R20: the defeated of Dungeon Rift rise when they are healed, which matters to the rest of their party. */
function mayRaise({ parent: healer }: FighterData, fallen: Actor.Implementation): boolean {
  return riftFighterOf(fallen) !== null && fallen.hasPlayerOwner && healer.hasPlayerOwner;
}

/**
 * Those in sight who still stand or can be raised, the other side first. They go by name and not by distance, so that a
 * button stays where it is as tokens move. During a combat, only its combatants are listed.
 */
export function targetOptions(fighter: FighterData): TargetOption[] {
  const targeted = targetedTokens();
  const matters = (actor: Actor.Implementation): boolean => !isDefeated(actor) || mayRaise(fighter, actor);
  const isListed = (token: TokenDocument.Implementation): boolean =>
    targeted.includes(token) ||
    (token.actor !== null && matters(token.actor) && (!game.combat?.started || token.inCombat));
  const candidates = asCandidates(fighter, currentScene()?.tokens.filter(isListed) ?? []).filter(
    (candidate) => candidate.fighter !== fighter,
  );
  return targetsFrom(fighter, candidates)
    .flatMap((target, place) => {
      const token = candidates[place]?.token?.object;
      return token ? { ...target, token, isTargeted: game.user.targets.has(token) } : [];
    })
    .sort((a, b) => Number(a.ally) - Number(b.ally) || byName(a, b));
}

export function targetOnly(options: readonly TargetOption[]): void {
  for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
  for (const { token } of options) token.setTarget(true, { releaseOthers: false });
}

/** So that next round's click does not attack someone who is out of the fight. */
export function releaseDefeated(): void {
  for (const token of [...game.user.targets]) {
    if (token.actor && isDefeated(token.actor)) token.setTarget(false, { releaseOthers: false });
  }
}

/** A click on the only target lets it go. With `adds`, the other targets stay. */
export function toggleTarget(option: TargetOption, adds: boolean): void {
  if (adds) option.token.setTarget(!option.isTargeted, { releaseOthers: false });
  else targetOnly(option.isTargeted && game.user.targets.size === 1 ? [] : [option]);
}

/** Goes through the other side, from the nearest to the farthest. */
export function targetNext(fighter: FighterData, adds: boolean): void {
  const enemies = targetOptions(fighter)
    .filter(({ ally }) => !ally)
    .sort((a, b) => (a.distance ?? 0) - (b.distance ?? 0));
  const next = enemies[(enemies.findLastIndex(({ isTargeted }) => isTargeted) + 1) % enemies.length];
  if (next) next.token.setTarget(true, { releaseOthers: !adds });
}
