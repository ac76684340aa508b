/** Who is in play, and who is kept from the players. */
import { audienceOf, type Audience } from "../../chat/post.ts";
import { beingOf } from "../../data/actor/being.ts";
import { counterOf } from "../../data/actor/counter.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { itemsOf } from "../../data/items-of.ts";
import type { ActorRef } from "../../data/message/card.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";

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

/** Leaves out a world actor that is only the model for unlinked tokens, whose conditions they would inherit. */
export function beingsInPlay(worldActors: readonly Actor[] = game.actors.contents): Actor[] {
  const actors = [
    ...worldActors.filter((actor) => actor.prototypeToken.actorLink || actor.hasPlayerOwner),
    ...tokensInPlay().flatMap((token) => token.actor ?? []),
    ...game.combats.contents.flatMap(({ combatants }) => combatants.contents.flatMap(({ actor }) => actor ?? [])),
  ];
  return [...new Set(actors)].filter(beingOf);
}

/** Hidden on the scene or in the tracker, or else off stage and unknown to every player. */
export function isConcealed(actor: Actor): boolean {
  const counter = counterOf(actor);
  const places = [tokensOf(actor), combatantsOf(actor)].filter((all) => all.length > 0);
  if (counter?.hidden || places.some((all) => all.every(({ hidden }) => hidden))) return true;
  return (
    !counter && !places.length && !game.users.some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED"))
  );
}

/** The audience of a card that nobody asked for: everyone, or the GMs if it would give a secret away. */
export function automaticAudience(secret: boolean): Audience {
  return audienceOf(secret ? "gm" : "public");
}

/** An actor's name as this reader may know it. */
export function nameFor({ uuid, name }: Pick<ActorRef, "uuid" | "name">): string {
  const actor = findActor(uuid);
  return actor && !actor.isOwner && isConcealed(actor) ? t("FL.Condition.someone") : name;
}
