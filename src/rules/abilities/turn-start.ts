/** What conditions do as a turn starts, after any regeneration: first their changes, then what the payer owes. */
import { realChange } from "../common/resource.ts";
import { fold } from "../common/text.ts";
import { type ConditionSpec, type DurationSpec, RESOURCES, type Resource } from "../durations/conditions.ts";
import type { AbilityRules } from "../house/types.ts";
import type { Vitals } from "../lua/vitals.ts";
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

type Pools = Pick<Vitals, "vida" | "maxVida" | "energia" | "maxEnergia">;

/**
 * Makes one change, and returns what it came to. It is neither an attack nor a rescue: no defence reduces it, and it
 * does not raise the fallen.
 */
export function changeEachTurn(pools: Pools, resource: Resource, amount: number): number {
  if (resource === "vida" && pools.vida === 0) return 0;
  const change =
    resource === "vida"
      ? realChange(pools.vida, pools.maxVida, amount)
      : realChange(pools.energia, pools.maxEnergia, amount);
  if (resource === "vida") pools.vida += change;
  else pools.energia += change;
  return change;
}

/** Pays a Condição Ativa's cost, and returns whether it could. Nobody pays with their last point of Vida. */
export function payUpkeep(pools: Pools, { resource, amount }: ResourceChange): boolean {
  if (pools.vida === 0 || pools[resource] - amount < (resource === "vida" ? 1 : 0)) return false;
  pools[resource] -= amount;
  return true;
}

/** All the changes, and then all the costs. Someone with no Energia at all, as in Dungeon Rift, is not charged any. */
export function settleTurn(
  { vida, energia }: { vida: Share; energia?: Share | null },
  changes: readonly ResourceChange[],
  costs: readonly ResourceChange[],
): TurnOutcome {
  const before = { vida: vida.value, maxVida: vida.max, energia: energia?.value ?? 0, maxEnergia: energia?.max ?? 0 };
  const pools = { ...before };
  return {
    changes: changes.map(({ resource, amount }) => changeEachTurn(pools, resource, amount)),
    paid: costs.map((cost) => payUpkeep(pools, energia || cost.resource === "vida" ? cost : { ...cost, amount: 0 })),
    total: { vida: pools.vida - before.vida, energia: pools.energia - before.energia },
  };
}
