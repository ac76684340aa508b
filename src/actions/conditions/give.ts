/** Gives conditions to actors, directly or through a card. */
import type { Point } from "../../canvas/place-token.ts";
import { post } from "../../cards/post.ts";
import { fighterOf } from "../../data/actor/fighter.ts";
import { checkConditionSpec, conditionSpecOf, type StoredSpec } from "../../data/condition-spec.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { refTo } from "../../data/message/card.ts";
import { ConditionOfferCard, ConditionOrderCard } from "../../data/message/condition-cards.ts";
import type { TurnCard } from "../../data/message/turn.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { derivedId } from "../../platform/ids.ts";
import { actorAt } from "../../canvas/actor-at.ts";
import { findDocument, requireActor, selectedActors, targetedTokens } from "../../platform/lookup.ts";
import { notify, Refusal, requireOwner } from "../../platform/refusal.ts";
import { applyCondition } from "../../play/conditions/apply.ts";
import { splitSecrets } from "../../rules/common/html.ts";
import { createCounter } from "./create-counter.ts";

type Actor = Actor.Implementation;

/**
 * R24: guesses who pays: the actor that this user is playing, unless it receives the condition. The sheet can change
 * it.
 */
export function likelyPayer(actors: readonly Actor[]): Actor | undefined {
  return [...selectedActors(), game.user.character].find((actor): actor is Actor =>
    Boolean(actor && fighterOf(actor) && actor.isOwner && !actors.includes(actor)),
  );
}

/** The targets or, with none, the selected tokens or the user's own character. */
export function targetedOrSelectedActors(): Actor[] {
  const targets = targetedTokens().flatMap(({ actor }) => actor ?? []);
  return [...new Set(targets.length ? targets : selectedActors())].filter(fighterOf);
}

/** Posts a card from which each target's owner, or anyone with a token selected, takes the condition. */
export async function offerCondition(
  condition: StoredSpec,
  { img = "", targets = [] }: { img?: string; targets?: Actor[] } = {},
): Promise<void> {
  checkConditionSpec(condition);
  const payer = likelyPayer(targets);
  await post(ConditionOfferCard, {
    ...(payer && { actor: refTo(payer) }),
    // Whoever takes the condition will own it, and would read its secret blocks.
    condition: { ...condition, text: splitSecrets(condition.text).open },
    img,
    targets: targets.map(refTo),
  });
}

/** Applies a condition to the actors that this user owns, and posts a card that offers it to the others. */
export async function giveCondition(spec: StoredSpec, actors: Actor[], img = ""): Promise<void> {
  const own = actors.filter(({ isOwner }) => isOwner);
  const payer = likelyPayer(actors)?.uuid;
  for (const actor of own) await applyCondition(actor, spec, { img, payer });
  const names = listOf(own.map((actor) => refTo(actor).name));
  if (own.length) notify("info", t("FL.Condition.given", { name: spec.name, names }));
  const targets = actors.filter(({ isOwner }) => !isOwner);
  if (targets.length || !own.length) await offerCondition(spec, { img, targets });
}

/** Turns a condition that lasts by a Contador into a free-standing counter on the scene. */
export async function standAlone({ name, text, duration }: StoredSpec, point?: Point): Promise<void> {
  await createCounter({ name, description: text, die: duration.die }, { place: point ?? canvas.ready });
}

export async function dropOnScene(spec: StoredSpec, point: Point, img = ""): Promise<void> {
  const actor = actorAt(point, fighterOf);
  if (actor) await giveCondition(spec, [actor], img);
  else if (game.user.isGM && spec.duration.type === "counter") await standAlone(spec, point);
  else throw new Refusal("FL.Condition.dropOnToken", { name: spec.name });
}

export async function dropItemOnScene(uuid: string, point: Point): Promise<void> {
  const item: unknown = await findDocument(uuid);
  const system: unknown = item instanceof Item ? item.system : null;
  if (system instanceof ConditionData) await dropOnScene(system.spec, point, system.parent.img ?? "");
}

export async function answerOffer(offer: ConditionOfferCard, verb: "apply" | "remove", actor: Actor): Promise<void> {
  requireOwner(actor);
  const bearer = refTo(actor);
  const itemId = derivedId(offer.parent.id ?? "", actor.uuid);
  const terms = { condition: conditionSpecOf(offer.condition), img: offer.img, payer: offer.actor.uuid };
  await post(ConditionOrderCard, { actor: bearer, verb, bearer, itemId, ...terms }, { replyTo: offer });
}

export async function takeOffer(offer: ConditionOfferCard): Promise<void> {
  const actors = selectedActors().filter(fighterOf);
  if (!actors.length) throw new Refusal("FL.Condition.selectToken");
  for (const actor of actors) await answerOffer(offer, "apply", actor);
}

/** R24: the payer answers the question on their turn's card. */
export async function answerUpkeep(turn: TurnCard, index: number, verb: "keep" | "stop"): Promise<void> {
  const payer = requireActor(turn.actor);
  requireOwner(payer);
  const asked = turn.upkeep[index];
  if (!asked) return;
  const facts = { actor: refTo(payer), verb, bearer: { ...asked.bearer }, itemId: asked.itemId };
  await post(ConditionOrderCard, facts, { replyTo: turn });
}
