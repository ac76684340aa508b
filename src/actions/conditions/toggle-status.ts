import { conditionsOf } from "../../data/actor/in-play.ts";
import { knownConditions } from "../../data/actor/known-conditions.ts";
import { statusEffectOf, statusIdOf } from "../../data/actor/statuses.ts";
import type { ConditionData } from "../../data/item/condition.ts";
import { serialQueue } from "../../platform/queue.ts";
import { Refusal } from "../../platform/refusal.ts";
import { applyCondition } from "../../play/conditions/apply.ts";
import { likelyPayer } from "./give.ts";

/** A double click on the HUD asks twice for the same thing, and the second must find it done. */
const oneAtATime = serialQueue();

/** Gives or removes the condition behind a status. It resolves to what Foundry's `toggleStatusEffect` would. */
export function toggleCondition(
  actor: Actor.Implementation,
  statusId: string,
  active?: boolean,
): Promise<ActiveEffect.Implementation | boolean | undefined> {
  const borne = (): ConditionData[] => conditionsOf(actor).filter(({ parent }) => statusIdOf(parent.name) === statusId);
  return oneAtATime(async () => {
    const ids = borne().flatMap(({ parent }) => parent.id ?? []);
    if (ids.length && !active) await actor.deleteEmbeddedDocuments("Item", ids);
    if (ids.length) return Boolean(active);
    if (active === false) return undefined;
    const known = (await knownConditions()).get(statusId);
    if (!known) throw new Refusal("FL.Status.unknown", { id: statusId });
    await applyCondition(actor, known.spec, { img: known.img, payer: likelyPayer([actor])?.uuid });
    return borne().map(statusEffectOf)[0];
  });
}
