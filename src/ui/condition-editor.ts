/** The editor of a condition's duration and modifiers, for any sheet or dialog that holds one. */
import type { ConditionRules } from "../data/condition-spec.ts";
import type { GameId } from "../platform/game-choice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { decimal, t } from "../platform/i18n.ts";
import { isOneOf } from "../rules/common/check.ts";
import { LUA_ATTRIBUTES, RIFT_ATTRIBUTES } from "../rules/common/terms.ts";
import { durations, lua } from "../rules/index.ts";
import { type Choice, choose, none, type Option, terms } from "./choices.ts";

export type Modifiers = ConditionRules["modifiers"];

const NOT_IN: Record<GameId, readonly durations.ModifierTarget[]> = {
  rift: ["skill", "defesaTotal", "maxEnergia"],
  lua: ["advantage", "disadvantage"],
};

function keyOptions(target: string, gameId: GameId): Option[] | null {
  if (target === "attribute") return terms("Attribute", gameId === "rift" ? RIFT_ATTRIBUTES : LUA_ATTRIBUTES);
  return target === "skill" ? terms("Skill", lua.skills(houseRules())) : null;
}

export function dieOptions(): Option[] {
  return durations.COUNTER_DICE.map((die) => ({ id: String(die), label: durations.formatCounter(die) }));
}

export interface ConditionEditor {
  path: string;
  duration: ConditionRules["duration"];
  types: Choice[];
  dice: Choice[];
  sizes: { min: number; max: number };
  hint: string;
  rows: { index: number; formula: string; prefix: string; targets: Choice[]; keys: Choice[] | null; valued: boolean }[];
}

/** What `fl-condition-editor` shows. Its controls are named `<path>.duration.…` and `<path>.modifiers.<n>.…`. */
export function conditionEditor(
  { duration, modifiers }: ConditionRules,
  path: string,
  gameId: GameId,
): ConditionEditor {
  const offered = (own: string): string[] =>
    durations.MODIFIER_TARGETS.filter((target) => target === own || !NOT_IN[gameId].includes(target));
  const turns = isOneOf(durations.COUNTER_DICE, duration.die) ? decimal(durations.expectedRolls(duration.die)) : "?";
  return {
    path,
    duration,
    types: choose(terms("Duration", durations.DURATION_TYPES), duration.type),
    dice: choose(dieOptions(), duration.die),
    sizes: durations.CLOCK_SIZES,
    hint: t(`FL.Condition.hint.${duration.type}`, { turns }),
    rows: modifiers.map(({ target, key, formula }, index) => {
      const keys = keyOptions(target, gameId);
      return {
        index,
        formula,
        prefix: `${path}.modifiers.${index}`,
        targets: choose(terms("ModifierTarget", offered(target)), target),
        // A key left over from another target reads as not chosen.
        keys: keys && choose([none("FL.Condition.pick"), ...keys], keys.some(({ id }) => id === key) ? key : ""),
        valued: isOneOf(durations.MODIFIER_TARGETS, target) && durations.needsValue(target),
      };
    }),
  };
}

export function withNewModifier(modifiers: Modifiers): Modifiers {
  return [...modifiers, { target: "allTests", key: "", formula: "-1" }];
}
