/** What conditions do as a turn starts, after any regeneration: first their changes, then what the payer owes. */
import { realChange } from "../common/resource.ts";
import { fold } from "../common/text.ts";
import { type ConditionSpec, type DurationSpec, RESOURCES, type Resource } from "../durations/conditions.ts";
import type { AbilityRules } from "../house/types.ts";
import type { Share } from "./availability.ts";

export interface ResourceChange {
  resource: Resource;
  amount: number;
}

/** What a condition rolls as its bearer's turn starts. `ends` says that its duration runs out on this turn. */
export function perTurnFormulas(
  { perTurn }: Pick<ConditionSpec, "perTurn">,
  ends: boolean,
  rules: AbilityRules,
): { resource: Resource; formula: string }[] {
  if (ends && !rules.lastTurnCounts) return [];
  return RESOURCES.flatMap((resource) => (perTurn[resource] ? { resource, formula: perTurn[resource] } : []));
}

const UPKEEP =
  /^(\d{1,6}) ?(?:pontos? |points? )?(?:de |of )?(energia|energy|chakra|vida|health)?(?: ?(?:\/|por|a cada|per|each|a) ?(?:turno|rodada|turn|round))?\.?$/;

/**
 * R24: what a Condição Ativa charges on each of its payer's turns, when its cost is an amount such as `4 Energia` or
 * `2 de Vida por turno`. Any other cost is words, of which the payer is only reminded.
 */
export function upkeepOf({ type, cost }: Pick<DurationSpec, "type" | "cost">): ResourceChange | null {
  const match = type === "active" ? UPKEEP.exec(fold(cost)) : null;
  if (!match) return null;
  return { resource: match[2] === "vida" || match[2] === "health" ? "vida" : "energia", amount: Number(match[1]) };
}

export interface TurnOutcome {
  /** What each change really came to, within 0 and the maximum. */
  changes: number[];
  /** Whether each cost was paid. A condition whose cost was not paid ends. */
  paid: boolean[];
  /** All that the turn adds to each resource. */
  total: Record<Resource, number>;
}

/**
 * A change each turn is neither an attack nor a rescue: no defence reduces it, and it does not raise the fallen.
 * Nobody pays with their last point of Vida. Someone with no Energia at all, as in Dungeon Rift, is not charged any.
 */
export function settleTurn(
  before: { vida: Share; energia?: Share | null },
  changes: readonly ResourceChange[],
  costs: readonly ResourceChange[],
): TurnOutcome {
  const total = { vida: 0, energia: 0 };
  const now = (resource: Resource): number => (before[resource]?.value ?? 0) + total[resource];
  const add = ({ resource, amount }: ResourceChange): number => {
    if (resource === "vida" && now("vida") === 0) return 0;
    const change = realChange(now(resource), before[resource]?.max ?? 0, amount);
    total[resource] += change;
    return change;
  };
  const pay = ({ resource, amount }: ResourceChange): boolean => {
    if (now("vida") === 0) return false;
    if (!before[resource]) return true;
    if (now(resource) - amount < (resource === "vida" ? 1 : 0)) return false;
    total[resource] -= amount;
    return true;
  };
  return { changes: changes.map(add), paid: costs.map(pay), total };
}
