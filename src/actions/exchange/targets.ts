/** Who can be a target, and how far away they stand. */
import { footprintOf } from "../../canvas/footprint.ts";
import { beingOf, riftBeingOf, type Being } from "../../data/actor/being.ts";
import { refTo } from "../../data/message/card.ts";
import type { Target } from "../../data/message/exchange.ts";
import { currentGame, gameOf } from "../../platform/game-choice.ts";
import { targetedTokens } from "../../platform/lookup.ts";
import { currentScene } from "../../platform/scene.ts";
import { rift } from "../../rules/index.ts";
import { gapBetween } from "../rift/arms.ts";

type Placed = TokenDocument.Implementation;

export interface Candidate {
  being: Being;
  token?: Placed;
}

/** An actor's token on the scene in view, the selected one first. */
export function tokenOf({ parent: actor }: Being): Placed | undefined {
  const own = currentScene()?.tokens.filter((token) => token.actorId === actor.id && token.actor === actor) ?? [];
  return actor.token ?? own.find((token) => token.object?.controlled) ?? own[0];
}

/** R25: in squares, or null unless both stand on one scene. */
export function distanceTo(source: Being, token: Placed | undefined): number | null {
  const own = tokenOf(source);
  return own && token && own.parent === token.parent ? rift.distance(footprintOf(own), footprintOf(token)) : null;
}

/** With the canvas off nothing says what fog hides, so a player is offered only the party and the combatants. */
function isInSight(token: Placed): boolean {
  if (game.user.isGM) return true;
  if (token.hidden) return false;
  if (canvas.ready) return Boolean(token.object?.isVisible);
  return !token.parent?.tokenVision || Boolean(token.actor?.hasPlayerOwner || token.combatant?.visible);
}

/** One for each actor of the source's game: never a clock, a counter or a token out of sight. */
function asCandidates(source: Being | null, tokens: Placed[], actors: Actor.Implementation[] = []): Candidate[] {
  const played = source ? gameOf(source.parent.type) : currentGame();
  const found = new Map<Actor.Implementation, Candidate>();
  const add = (actor: Actor.Implementation | null, token?: Placed): void => {
    const being = beingOf(actor);
    if (actor && being && gameOf(actor.type) === played && !found.has(actor)) found.set(actor, { being, token });
  };
  for (const token of tokens.filter(isInSight)) add(token.actor, token);
  for (const actor of actors) add(actor);
  return [...found.values()];
}

/** The scene's tokens, and the actors who play without one. */
export function candidatesFor(source: Being | null): Candidate[] {
  const tokens = currentScene()?.tokens.contents ?? [];
  const fighting = game.combat?.combatants.filter(({ tokenId, visible }) => !tokenId && visible) ?? [];
  const offScene = game.actors.filter((actor) => actor.hasPlayerOwner || (game.user.isGM && !tokens.length));
  return asCandidates(source, tokens, [...fighting.flatMap(({ actor }) => actor ?? []), ...offScene]);
}

export function targetOf({ being, token }: Candidate): Target {
  const ref = refTo(being.parent);
  return { ...ref, name: token?.name ?? ref.name, hidden: token?.hidden ?? false, distance: null, gap: 0 };
}

export function targetsFrom(source: Being, candidates: Candidate[]): Target[] {
  return candidates.map((candidate) => {
    const [attacker, defender] = [riftBeingOf(source.parent), riftBeingOf(candidate.being.parent)];
    const gap = attacker && defender ? gapBetween(attacker, defender) : 0;
    const distance = candidate.being === source ? null : distanceTo(source, candidate.token);
    return { ...targetOf(candidate), distance, gap };
  });
}

/** What this user has targeted on the canvas. Nobody attacks themself, and help with no target is for oneself. */
export function currentTargets(source: Being, { hostile }: { hostile: boolean }): Target[] {
  const targeted = asCandidates(source, targetedTokens()).filter(({ being }) => !hostile || being !== source);
  return targetsFrom(source, targeted.length || hostile ? targeted : [{ being: source, token: tokenOf(source) }]);
}
