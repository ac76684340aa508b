/** The editor of what a condition does and for how long, for any sheet or dialog that holds one. */
import type { ConditionRules } from "../data/condition-spec.ts";
import type { GameId } from "../platform/game-choice.ts";
import { houseRules } from "../platform/house-rules.ts";
import { decimal, t } from "../platform/i18n.ts";
import { isOneOf } from "../rules/common/check.ts";
import { LUA_ATTRIBUTES, RIFT_ATTRIBUTES } from "../rules/common/terms.ts";
import { durations, lua } from "../rules/index.ts";
import { type Choice, choose, type Option, terms } from "./choices.ts";
import type { Edits } from "./fields.ts";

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

/** What `fl-duration-editor` shows. */
export interface DurationEditor {
  path: string;
  duration: ConditionRules["duration"];
  types: Choice[];
  dice: Choice[];
  sizes: { min: number; max: number };
  hint: string;
}

export function durationEditor(duration: ConditionRules["duration"], path: string): DurationEditor {
  const turns = isOneOf(durations.COUNTER_DICE, duration.die) ? decimal(durations.expectedRolls(duration.die)) : "?";
  return {
    path,
    duration,
    types: choose(terms("Duration", durations.DURATION_TYPES), duration.type),
    dice: choose(dieOptions(), duration.die),
    sizes: durations.CLOCK_SIZES,
    hint: t(`FL.Condition.hint.${duration.type}`, { turns }),
  };
}

/** What `fl-condition-value` shows: a formula to type, or a choice of sign while it is the ability's own roll. */
interface ValueEditor {
  field: string;
  caption: string;
  formula: string;
  signs: Choice[] | null;
  offersOwnRoll: boolean;
}

/** What `fl-condition-editor` shows. */
export interface ConditionEditor {
  path: string;
  /** Null for a passive's condition, which lasts as long as the passive does. */
  lasting: DurationEditor | null;
  rows: { index: number; prefix: string; targets: Choice[]; keys: Choice[] | null; value: ValueEditor | null }[];
  perTurn: ValueEditor[];
  forbids: { id: string; chosen: boolean }[];
  stacks: boolean;
}

/** Its controls are named by their path under `path`. `ownRoll` says that the condition's ability rolls dice. */
export function conditionEditor(
  condition: ConditionRules,
  path: string,
  gameId: GameId,
  { ownRoll = false, passive = false } = {},
): ConditionEditor {
  const { duration, modifiers, perTurn, forbids, stacks } = condition;
  const offered = (own: string): string[] =>
    durations.MODIFIER_TARGETS.filter((target) => target === own || !NOT_IN[gameId].includes(target));
  const signs = [
    { id: durations.OWN_ROLL, label: t("FL.Ability.plusRoll") },
    { id: `-${durations.OWN_ROLL}`, label: t("FL.Ability.minusRoll") },
    { id: "1", label: t("FL.Ability.typedValue") },
  ];
  const valueEditor = (field: string, caption: string, formula: string): ValueEditor => {
    const isOwnRoll = durations.ownRollSign(formula) !== 0;
    return {
      field,
      caption,
      formula,
      signs: isOwnRoll ? choose(signs, formula) : null,
      offersOwnRoll: ownRoll && !isOwnRoll,
    };
  };
  return {
    path,
    lasting: passive && duration.type === "permanent" ? null : durationEditor(duration, `${path}.duration`),
    rows: modifiers.map(({ target, key, formula }, index) => {
      const [prefix, keys] = [`${path}.modifiers.${index}`, keyOptions(target, gameId)];
      const valued = isOneOf(durations.MODIFIER_TARGETS, target) && durations.needsValue(target);
      return {
        index,
        prefix,
        targets: choose(terms("ModifierTarget", offered(target)), target),
        keys: keys && choose(keys, key),
        value: valued ? valueEditor(`${prefix}.formula`, "FL.Condition.value", formula) : null,
      };
    }),
    perTurn: durations.RESOURCES.filter((id) => gameId === "lua" || id === "vida" || perTurn[id]).map((id) =>
      valueEditor(`${path}.perTurn.${id}`, `FL.Ability.PerTurn.${id}`, perTurn[id]),
    ),
    forbids: durations.FORBIDDEN.map((id) => ({ id, chosen: forbids.includes(id) })),
    stacks,
  };
}

/** A modifier is refused without its attribute or skill, so choosing a new target also chooses the first of those. */
export function withModifierKeys(edits: Edits, gameId: GameId): Edits {
  const keys = Object.entries(edits)
    .filter(([name]) => /\.modifiers\.\d+\.target$/.test(name))
    .map(([name, target]) => [name.replace(/target$/, "key"), keyOptions(String(target), gameId)?.[0]?.id ?? ""]);
  return { ...Object.fromEntries(keys), ...edits };
}

/** A button of an editor changes the value at its `data-path`. This gives the new value from the old one. */
export type EditorButton = (value: unknown, data: DOMStringMap) => unknown;

export function entriesOf(list: unknown): unknown[] {
  return Array.isArray(list) ? list : [];
}

/** By their `data-action`. */
export const CONDITION_BUTTONS = {
  addConditionModifier: (list) => [...entriesOf(list), { target: "allTests", key: "", formula: "-1" }],
  removeEntry: (list, { index }) => entriesOf(list).toSpliced(Number(index), 1),
  toggleForbidden: (list, { act }) =>
    durations.FORBIDDEN.filter((one) => entriesOf(list).includes(one) !== (one === act)),
  useOwnRoll: (formula) => (String(formula).trim().startsWith("-") ? `-${durations.OWN_ROLL}` : durations.OWN_ROLL),
} satisfies Record<string, EditorButton>;

/** What pressing a button changes in `edited`, the object in which the editor's paths start. */
export function buttonChanges(button: EditorButton, edited: object, data: DOMStringMap): Record<string, unknown> {
  const { path = "" } = data;
  return { [path]: button(foundry.utils.getProperty(edited, path), data) };
}

/** One action for each of an editor's buttons. */
export function actionsFor<Action>(
  buttons: Record<string, EditorButton>,
  action: (button: EditorButton) => Action,
): Record<string, Action> {
  return Object.fromEntries(Object.entries(buttons).map(([name, button]) => [name, action(button)]));
}
