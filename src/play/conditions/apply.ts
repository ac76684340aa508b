import { fighterOf } from "../../data/actor/fighter.ts";
import { conditionsOf } from "../../data/actor/in-play.ts";
import { checkConditionSpec, conditionSpecOf, type StoredSpec } from "../../data/condition-spec.ts";
import type { ActorOutcome } from "../../data/message/action.ts";
import { callResultHook, requirePreHook } from "../../platform/hooks.ts";
import { t } from "../../platform/i18n.ts";
import { createOnce, deleteOnce } from "../../platform/once.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { abilities } from "../../rules/index.ts";

type Actor = Actor.Implementation;

export interface ApplyOptions {
  /** A derived id, for a step that may run twice. */
  id?: string;
  /** R24: the UUID of the actor who pays, if the condition is a Condição Ativa. */
  payer?: string;
  img?: string;
  /** The actor whose summoning the condition keeps. */
  summons?: string;
}

function requireTakesConditions(actor: Actor): void {
  if (!fighterOf(actor)) throw new Refusal("FL.Condition.notBearer", { name: actor.name });
}

/** Creates a condition's item, with its rolled values frozen. It replaces nothing, and asks no hook first. */
export async function createCondition(
  actor: Actor,
  spec: StoredSpec,
  { id, payer = "", img, summons }: ApplyOptions & { id: string },
): Promise<void> {
  if (actor.items.has(id)) return;
  const system = {
    description: spec.text,
    duration: { ...spec.duration, filled: 0 },
    modifiers: spec.modifiers.map(({ target, key, formula }) => ({ target, key, formula })),
    ...{ perTurn: { ...spec.perTurn }, forbids: [...spec.forbids], stacks: spec.stacks, stance: spec.stance },
    payer: spec.duration.type === "active" ? payer : "",
  };
  const name = spec.name || t("TYPES.Item.condition");
  const data = { _id: id, name, system, ...(img && { img }), ...(summons && { flags: { [SYSTEM_ID]: { summons } } }) };
  const item = await createOnce(
    () => actor.items.get(id),
    () => actor.createEmbeddedDocuments("Item", [{ ...data, type: "condition" }], { keepId: true }),
  );
  if (item) callResultHook("condition", actor, item);
}

/** The conditions that an outcome ends. A summon is ended only by being summoned again, never by a cure. */
export function conditionsEndedBy(
  actor: Actor,
  outcome: Pick<ActorOutcome, "conditions" | "removals" | "endsStance" | "summons">,
): Item.Implementation[] {
  const held = conditionsOf(actor)
    .filter(({ parent }) => Boolean(parent.getFlag(SYSTEM_ID, "summons")) === Boolean(outcome.summons))
    .map(({ parent: item, stance }) => ({ item, name: item.name, stance }));
  return abilities.conditionsEnded(held, outcome).map(({ item }) => item);
}

/**
 * Puts a condition on an actor that this user owns. It replaces one of the same name, unless it stacks. Resolves to
 * the item's id.
 */
export async function applyCondition(
  actor: Actor,
  spec: StoredSpec,
  { id = foundry.utils.randomID(), ...options }: ApplyOptions = {},
): Promise<string> {
  if (actor.items.has(id)) return id;
  requireTakesConditions(actor);
  requireOwner(actor);
  checkConditionSpec(spec);
  requirePreHook("condition", actor, { name: spec.name });
  const replaced = conditionsEndedBy(actor, { conditions: [conditionSpecOf(spec)], removals: [], endsStance: false });
  await createCondition(actor, spec, { id, ...options });
  for (const item of replaced) await removeCondition(actor, item.id ?? "");
  return id;
}

/** Takes a condition off, if it is still there. */
export async function removeCondition(actor: Actor | null, id: string): Promise<void> {
  if (actor?.items.get(id)?.type === "condition") await deleteOnce(() => actor.items.get(id));
}
