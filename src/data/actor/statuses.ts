/** Conditions are items. Foundry knows statuses only through Active Effects, so each one is also shown to it as one. */
import { alwaysShownIcon } from "../../platform/version.ts";
import { nameKey } from "../../rules/common/names.ts";
import type { ConditionData } from "../item/condition.ts";
import { conditionsOf } from "./in-play.ts";

/** It keeps a condition that a GM names "Dead" or "Blind" from becoming one of Foundry's own statuses. */
const PREFIX = "fl-";

/** L17: neither game has a fixed list of conditions, so the name is what identifies one, in either language. */
export function statusIdOf(name: string): string {
  return PREFIX + nameKey(name).replace(/[\s."'<>&]+/g, "-");
}

export function isConditionStatus(id: string): boolean {
  return id.startsWith(PREFIX);
}

/** Counters come first and then clocks, so that a token's icons and its duration badges are in the same order. */
export function conditionsInOrder(actor: Actor.Implementation): ConditionData[] {
  const rank = ({ duration: { type } }: ConditionData): number => (type === "counter" ? 0 : type === "clock" ? 1 : 2);
  return conditionsOf(actor).sort((a, b) => rank(a) - rank(b));
}

const effects = new WeakMap<Item.Implementation, ActiveEffect.Implementation>();

/** An effect that is never stored, and holds only the condition's status, name and picture. */
export function statusEffectOf({ parent: item }: ConditionData): ActiveEffect.Implementation {
  const { id, name, img, uuid, actor } = item;
  const known = effects.get(item);
  if (known?.name === name && known.img === img) return known;
  const data = { _id: id, name, img, origin: id && uuid, statuses: [statusIdOf(name)], ...alwaysShownIcon() };
  const effect = new ActiveEffect.implementation(data, { parent: actor });
  effects.set(item, effect);
  return effect;
}
