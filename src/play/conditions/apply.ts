import { fighterOf } from "../../data/actor/fighter.ts";
import { checkConditionSpec, type StoredSpec } from "../../data/condition-spec.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";

export interface ApplyOptions {
  /** A derived id, for a step that may run twice. */
  id?: string;
  /** R24: the UUID of the actor who pays, if the condition is a Condição Ativa. */
  payer?: string;
  img?: string;
}

export function requireTakesConditions(actor: Actor.Implementation): void {
  if (!fighterOf(actor)) throw new Refusal("FL.Condition.notBearer", { name: actor.name });
}

/** Puts a condition on an actor that this user owns, with its rolled values frozen. Resolves to the item's id. */
export async function applyCondition(
  actor: Actor.Implementation,
  spec: StoredSpec,
  { id = foundry.utils.randomID(), payer = "", img }: ApplyOptions = {},
): Promise<string> {
  if (actor.items.has(id)) return id;
  requireTakesConditions(actor);
  requireOwner(actor);
  checkConditionSpec(spec);
  const system = {
    description: spec.text,
    duration: { ...spec.duration, filled: 0 },
    modifiers: spec.modifiers.map(({ target, key, formula }) => ({ target, key, formula })),
    ...{ perTurn: { ...spec.perTurn }, forbids: [...spec.forbids], stacks: spec.stacks, stance: spec.stance },
    payer: spec.duration.type === "active" ? payer : "",
  };
  const name = spec.name || t("TYPES.Item.condition");
  await actor.createEmbeddedDocuments("Item", [{ _id: id, type: "condition", name, system, ...(img && { img }) }], {
    keepId: true,
  });
  return id;
}

/** Takes a condition off, if it is still there. */
export async function removeCondition(actor: Actor.Implementation | null, id: string): Promise<void> {
  const item = actor?.items.get(id);
  if (item?.type === "condition") await item.delete();
}
