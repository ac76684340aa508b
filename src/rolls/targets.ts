/** Who can be a target, and how far away they stand. */
import { type FighterData, fighterOf, riftFighterOf } from "../data/actor/fighter.ts";
import { dispositionOf } from "../data/actor/side.ts";
import type { Target } from "../data/message/action.ts";
import { refTo } from "../data/message/card.ts";
import { currentGame, gameOf } from "../platform/game-choice.ts";
import { distanceBetween, scaleOf } from "../platform/grid.ts";
import { targetedTokens } from "../platform/lookup.ts";
import { currentScene } from "../platform/scene.ts";
import { gapBetween } from "./rift-weapons.ts";

type Placed = TokenDocument.Implementation;

export interface Candidate {
  fighter: FighterData;
  token?: Placed;
}

/** An actor's token on the scene in view, the selected one first. */
export function tokenOf({ parent: actor }: FighterData): Placed | undefined {
  const own = currentScene()?.tokens.filter((token) => token.actorId === actor.id && token.actor === actor) ?? [];
  return actor.token ?? own.find((token) => token.object?.controlled) ?? own[0];
}

/** R25: in grid spaces, or null unless both stand on one scene. */
export function distanceTo(source: FighterData, token: Placed | undefined): number | null {
  const own = tokenOf(source);
  return own && token ? distanceBetween(own, token) : null;
}

/** With the canvas off nothing says what fog hides, so a player is offered only the party and the combatants. */
export function isInSight(token: Placed): boolean {
  if (game.user.isGM) return true;
  if (token.hidden) return false;
  if (canvas.ready) return Boolean(token.object?.isVisible);
  return !token.parent?.tokenVision || Boolean(token.actor?.hasPlayerOwner || token.combatant?.visible);
}

/** One for each actor of the source's game: never a clock, a counter or a token out of sight. */
export function asCandidates(
  source: FighterData | null,
  tokens: Placed[],
  actors: Actor.Implementation[] = [],
): Candidate[] {
  const played = source ? gameOf(source.parent.type) : currentGame();
  const found = new Map<Actor.Implementation, Candidate>();
  const add = (actor: Actor.Implementation | null, token?: Placed): void => {
    const fighter = fighterOf(actor);
    if (actor && fighter && gameOf(actor.type) === played && !found.has(actor)) found.set(actor, { fighter, token });
  };
  for (const token of tokens.filter(isInSight)) add(token.actor, token);
  for (const actor of actors) add(actor);
  return [...found.values()];
}

/** The scene's tokens, the actors who play without one, and any `others`. */
export function candidatesFor(source: FighterData | null, others: Actor.Implementation[] = []): Candidate[] {
  const tokens = currentScene()?.tokens.contents ?? [];
  const fighting = game.combat?.combatants.filter(({ tokenId, visible }) => !tokenId && visible) ?? [];
  const offScene = game.actors.filter((actor) => actor.hasPlayerOwner || (game.user.isGM && !tokens.length));
  return asCandidates(source, tokens, [...fighting.flatMap(({ actor }) => actor ?? []), ...offScene, ...others]);
}

export function targetOf({ fighter, token }: Candidate): Target {
  const ref = refTo(fighter.parent);
  const unmeasured = { distance: null, scale: scaleOf(token?.parent), behindWall: false, gap: 0, ally: false };
  return { ...ref, name: token?.name ?? ref.name, hidden: token?.hidden ?? false, ...unmeasured };
}

export function targetsFrom(source: FighterData, candidates: Candidate[]): Target[] {
  const side = dispositionOf(source.parent, tokenOf(source));
  return candidates.map((candidate) => {
    const [attacker, defender] = [riftFighterOf(source.parent), riftFighterOf(candidate.fighter.parent)];
    const gap = attacker && defender ? gapBetween(attacker, defender) : 0;
    const distance = candidate.fighter === source ? null : distanceTo(source, candidate.token);
    const ally = dispositionOf(candidate.fighter.parent, candidate.token) === side;
    return { ...targetOf(candidate), distance, gap, ally };
  });
}

/**
 * This user's targets on the canvas. A hostile action never targets its user, and a friendly one does if it has no
 * target.
 */
export function currentTargets(source: FighterData, { hostile }: { hostile: boolean }): Target[] {
  const targeted = asCandidates(source, targetedTokens()).filter(({ fighter }) => !hostile || fighter !== source);
  return targetsFrom(source, targeted.length || hostile ? targeted : [{ fighter: source, token: tokenOf(source) }]);
}

export interface Aim {
  targets: Target[];
  reach: number | null;
  /** Given when it is one of a group's attacks. */
  partOf?: string;
}
