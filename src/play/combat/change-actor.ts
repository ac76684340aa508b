/**
 * Changes an actor's Vida, Energia, uses and conditions under one receipt, and undoes that. The receipt is written
 * first and lists the conditions, so a step that is interrupted finishes them when it runs again.
 */
import { isStanding, receiptOn } from "../../cards/applied.ts";
import { type FighterData, fighterOf } from "../../data/actor/fighter.ts";
import { type SpentChange, spentUndo } from "../../data/actor/spent.ts";
import { maySummon } from "../../data/actor/summons.ts";
import { conditionRecord, type ConditionRecord, type EndedCondition, recordText } from "../../data/condition-record.ts";
import { checkConditionSpec, type StoredSpec } from "../../data/condition-spec.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { type Receipt, receiptOf } from "../../data/receipts.ts";
import { createOnce } from "../../platform/once.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { lua } from "../../rules/index.ts";
import { type ApplyOptions, conditionsEndedBy, createCondition, removeCondition } from "../conditions/apply.ts";
import { returningUse } from "../inventory/uses.ts";
import { changeOnce, type ChangeRequest, isUndoable, undoOnce } from "../vitals.ts";
import { summon } from "./summons.ts";

type Actor = Actor.Implementation;

export interface GivenCondition extends ApplyOptions {
  id: string;
  spec: StoredSpec;
}

export interface ActorChange {
  vitals: lua.FullVitals;
  /** The damage before it stops at 0 Vida, or the negative of the healing, which modules may change. */
  damage?: number;
  /** What the receipt records beside the change in vitals. */
  amounts?: Receipt["amounts"];
  spent?: SpentChange;
  ends?: Item.Implementation[];
}

function recordsOf({ receipts }: FighterData, undone: boolean): ConditionRecord[] {
  return Object.values(receipts).flatMap((receipt) => (receipt.undone === undone ? conditionRecord(receipt) : []));
}

/** Resolves to the receipt, or to nothing if it is not this request's: someone else made the change, or undid it. */
export async function changeActor(
  fighter: FighterData,
  request: ChangeRequest,
  plan: (before: lua.FullVitals) => ActorChange,
  gives: GivenCondition[] = [],
): Promise<Receipt | undefined> {
  const actor = fighter.parent;
  for (const { spec } of gives) checkConditionSpec(spec);
  const isNew = await changeOnce(fighter, request, (before) => {
    const { vitals, damage, amounts, spent, ends = [] } = plan(before);
    const conditions = recordText(
      gives.map(({ id }) => id),
      ends,
    );
    return {
      ...vitals,
      also: { amounts: { ...amounts, ...spent?.amounts }, conditions, damage, update: spent?.update },
    };
  });
  const receipt = receiptOn(actor.uuid, request);
  if (!isStanding(receipt) || receipt.by !== (request.askedBy ?? request.message).id) return undefined;
  // The conditions come after the Vida, because they may change its maximum.
  const { given, ended } = conditionRecord(receipt);
  const endedSince = isNew ? [] : recordsOf(fighterOf(actor) ?? fighter, false).flatMap((record) => record.ended);
  for (const { spec, ...options } of gives) {
    const isDue = given.includes(options.id) && !endedSince.some(({ _id }) => _id === options.id);
    if (isDue) await createCondition(actor, spec, options);
  }
  for (const { _id } of ended) await removeCondition(actor, _id);
  return receipt;
}

/** Puts an ended condition back as it was, unless its own card has been undone or a later one has taken its place. */
async function restore(fighter: FighterData, data: EndedCondition, user: User.Implementation | null): Promise<void> {
  const actor = fighter.parent;
  const source = { ...data, type: "condition" } as const;
  const { system } = new Item.implementation(source);
  const summons = foundry.utils.getProperty(data, `flags.${SYSTEM_ID}.summons`);
  if (!(system instanceof ConditionData) || recordsOf(fighter, true).some(({ given }) => given.includes(data._id)))
    return;
  const rivals = { conditions: [system.spec], removals: [], endsStance: false, summons: String(summons ?? "") };
  if (conditionsEndedBy(actor, rivals).some(({ id }) => id !== data._id)) return;
  await createOnce(
    () => actor.items.get(data._id),
    () => actor.createEmbeddedDocuments("Item", [source], { keepId: true }),
  );
  if (typeof summons === "string" && game.user.isGM && maySummon(summons, user)) await summon(actor, data._id);
}

/** `alsoGiven` names a condition that a receipt of format 1 gave without listing it. */
export async function undoActorChange(
  actor: Actor | null,
  request: ChangeRequest,
  alsoGiven: string[] = [],
): Promise<void> {
  const before = fighterOf(actor);
  const receipt = before && receiptOf(before, request);
  if (!before || !receipt || !isUndoable(before, request)) return;
  const { given, ended } = conditionRecord(receipt);
  for (const id of [...given, ...alsoGiven]) await removeCondition(actor, id);
  for (const data of ended) await restore(before, data, request.askedBy?.author ?? null);
  // A change of conditions may have rebuilt the actor's data.
  const fighter = fighterOf(actor) ?? before;
  await undoOnce(fighter, request, { ...spentUndo(fighter, receipt), ...returningUse(fighter.parent, receipt) });
}
