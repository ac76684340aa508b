/** Finds the actors that are in play, and their tokens, combatants and conditions. */
import { playersOf } from "../../platform/lookup.ts";
import { ConditionData } from "../item/condition.ts";
import { itemsOf } from "../items-of.ts";
import { fighterOf } from "./fighter.ts";

type Actor = Actor.Implementation;

export function conditionsOf(actor: Actor): ConditionData[] {
  return itemsOf(actor, ConditionData);
}

/** The scenes where play is going on: those that these users are viewing, then the active one, then anyone else's. */
function presentScenes(first: readonly User.Stored[] = []): Scene.Implementation[] {
  const viewedBy = (users: readonly User.Stored[]): Scene.Implementation[] =>
    users.flatMap(({ active, viewedScene }) => (active && viewedScene && game.scenes.get(viewedScene)) || []);
  return [...viewedBy(first), game.scenes.active, ...viewedBy(game.users.contents)].flatMap((scene) => scene ?? []);
}

function tokensInPlay(): TokenDocument.Implementation[] {
  const scenes = new Set([game.scenes.active, game.scenes.viewed, ...game.combats.map(({ scene }) => scene)]);
  return [...scenes].flatMap((scene) => scene?.tokens.contents ?? []);
}

function tokensOn(scene: Scene.Implementation, actor: Actor): TokenDocument.Implementation[] {
  if (actor.token) return actor.token.parent === scene ? [actor.token] : [];
  return scene.tokens.filter((token) => token.actorLink && token.actorId === actor.id);
}

export function combatantsOf(actor: Actor): Combatant.Implementation[] {
  return game.combats.contents.flatMap(({ combatants }) => combatants.filter((one) => one.actor?.uuid === actor.uuid));
}

/** Of several open combats, the one that is being played. */
export function playedLast(combats: readonly Combat.Implementation[]): Combat.Implementation | undefined {
  const playedAt = ({ _stats }: Combat.Implementation): number => _stats.modifiedTime ?? 0;
  return [...combats].sort((a, b) => playedAt(b) - playedAt(a))[0];
}

/**
 * The started combat that gives an actor its turns. One left open on a scene that everyone has left does not count once
 * the actor stands on another. Of several, it is the one that was played last.
 */
export function combatOf(actor: Actor): Combat.Implementation | undefined {
  const combats = combatantsOf(actor).flatMap(({ combat }) => (combat?.started ? combat : []));
  if (!combats.length) return undefined;
  const present = presentScenes();
  const isLeftBehind = ({ scene }: Combat.Implementation): boolean =>
    scene !== null && !present.includes(scene) && present.some((other) => tokensOn(other, actor).length > 0);
  return playedLast(combats.filter((combat) => !isLeftBehind(combat)));
}

/** An actor's tokens on the one scene where it is now. A character often leaves a token on each scene that it visits. */
export function presentTokensOf(actor: Actor): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  const scenes = [combatOf(actor)?.scene ?? [], presentScenes(playersOf(actor))].flat();
  return scenes.map((scene) => tokensOn(scene, actor)).find((tokens) => tokens.length > 0) ?? [];
}

/** The actors of a world actor's unlinked tokens. Each inherits whatever it has not changed for itself. */
export function copiesOf(actor: Actor): Actor[] {
  if (actor.isToken) return [];
  // Foundry also lists tokens that were never stored, such as the preview of a drag.
  const stored = actor.getDependentTokens().filter((token) => token.parent?.tokens.get(token.id ?? "") === token);
  return stored.flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])));
}

/** A world actor that is in play only through its copies. It never falls itself, since they would inherit the fall. */
export function isOnlyAModel(actor: Actor): boolean {
  return copiesOf(actor).length > 0 && !tokensOf(actor).length && !combatantsOf(actor).length;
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
