/** The buttons that every action card has. Each posts an order, which the executor carries out. */
import { mayActFor } from "../../cards/access.ts";
import { post } from "../../cards/post.ts";
import {
  appliedTo,
  canApply,
  digestOf,
  mayUndo,
  type TargetResult,
  targetResultsOf,
} from "../../cards/target-results.ts";
import { type ActionCard, OrderCard, type Verb } from "../../data/message/action.ts";
import { pickActors } from "../../dialogs/pick-actors.ts";
import { requireFighter } from "../../play/combat/changes.ts";
import { candidatesFor, targetsFrom } from "../../rolls/targets.ts";

async function postOrder(
  action: ActionCard,
  verb: Verb,
  results: Pick<TargetResult, "target" | "effect">[],
): Promise<void> {
  const targets = results.map(({ target }) => target);
  const own = game.user.isGM ? undefined : [action.actor, ...targets].find((party) => mayActFor(party));
  const facts = {
    ...(own && { actor: { uuid: own.uuid, name: own.name, img: own.img } }),
    ...((verb === "target" || verb === "release") && { status: "" }),
    verb,
    targets,
    seen: results.flatMap(({ effect }) => (effect ? digestOf(effect) : [])),
  };
  await post(OrderCard, facts, { replyTo: action });
}

/** The result of the named target, or of all targets if none is named. */
function resultsNamed(action: ActionCard, uuid: string | undefined): TargetResult[] {
  return targetResultsOf(action).filter(({ target }) => uuid === undefined || target.uuid === uuid);
}

export async function apply(action: ActionCard, verb: "apply" | "half" | "heal", uuid?: string): Promise<void> {
  const results = resultsNamed(action, uuid).filter((result) => canApply(action, result, verb));
  if (results.length) await postOrder(action, verb, results);
}

export async function undo(action: ActionCard, uuid?: string): Promise<void> {
  const results = resultsNamed(action, uuid).filter(({ target }) => {
    const applied = appliedTo(action, target.uuid);
    return !applied || mayUndo(applied);
  });
  await postOrder(action, "undo", results);
}

export function release(action: ActionCard, uuid?: string): Promise<void> {
  return postOrder(action, "release", resultsNamed(action, uuid));
}

export async function addTargets(action: ActionCard): Promise<void> {
  const source = requireFighter(action.actor);
  const taken = targetResultsOf(action).map(({ target }) => target.uuid);
  if (action.reactions) taken.push(action.actor.uuid);
  const offered = candidatesFor(source).filter(({ fighter }) => !taken.includes(fighter.parent.uuid));
  const chosen = await pickActors(offered, { purpose: "addTargets", source });
  if (!chosen) return;
  const targets = targetsFrom(source, chosen);
  await postOrder(
    action,
    "target",
    targets.map((target) => ({ target, effect: null })),
  );
}
