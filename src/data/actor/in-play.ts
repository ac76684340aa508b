/** Finds the actors that are in play, and their tokens, combatants and conditions. */
import { ConditionData } from "../item/condition.ts";
import { itemsOf } from "../items-of.ts";
import { fighterOf } from "./fighter.ts";

type Actor = Actor.Implementation;

export function conditionsOf(actor: Actor): ConditionData[] {
  return itemsOf(actor, ConditionData);
}

function tokensInPlay(): TokenDocument.Implementation[] {
  const scenes = new Set([game.scenes.active, game.scenes.viewed, ...game.combats.map(({ scene }) => scene)]);
  return [...scenes].flatMap((scene) => scene?.tokens.contents ?? []);
}

export function combatantsOf(actor: Actor): Combatant.Implementation[] {
  return game.combats.contents.flatMap(({ combatants }) => combatants.filter((one) => one.actor?.uuid === actor.uuid));
}

/** The started combat that gives an actor its turns. */
export function combatOf(actor: Actor): Combat.Implementation | undefined {
  return combatantsOf(actor).find(({ combat }) => combat?.started)?.combat ?? undefined;
}

export function tokensOf(actor: Actor): TokenDocument.Implementation[] {
  return actor.token ? [actor.token] : tokensInPlay().filter((token) => token.actorLink && token.actorId === actor.id);
}

/** The fighters in play. The base actor of unlinked tokens is left out, because they would inherit its conditions. */
export function fightersInPlay(worldActors: readonly Actor[] = game.actors.contents): Actor[] {
  const actors = [
    ...worldActors.filter((actor) => actor.prototypeToken.actorLink || actor.hasPlayerOwner),
    ...tokensInPlay().flatMap((token) => token.actor ?? []),
    ...game.combats.contents.flatMap(({ combatants }) => combatants.contents.flatMap(({ actor }) => actor ?? [])),
  ];
  return [...new Set(actors)].filter(fighterOf);
}

/** The world's actors, and those that live only in an unlinked token. */
export function everyActor(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return [...game.actors, ...tokens.flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])))];
}
