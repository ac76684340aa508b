import type { StoredSpec } from "../data/condition-spec.ts";
import { modifierValue, type RolledModifier } from "../data/item/rolled-modifiers.ts";
import { signed, t, termLabel } from "../platform/i18n.ts";
import { isOneOf } from "../rules/common/check.ts";
import { dice, durations } from "../rules/index.ts";
import { dieShape } from "./die-shape.ts";
import { skillLabel } from "./labels.ts";

type Duration = Omit<StoredSpec["duration"], "cost"> & { filled?: number; cost?: string };
type Modifier = RolledModifier & { target: string; key: string };

/** What `fl-duration` draws, with the duration's name and how long it has left. */
export interface DurationView {
  label: string;
  left: string;
  die?: { sides: number; outline: string; face: string };
  clock?: { filled: number; size: number };
  icon?: string;
}

export function counterView(die: number): DurationView {
  const { outline, face } = dieShape(die);
  const turns = isOneOf(durations.COUNTER_DICE, die) ? durations.expectedRolls(die) : "?";
  return {
    label: durations.formatCounter(die),
    left: t("FL.Condition.expected", { turns }),
    die: { sides: die, outline: outline.join(" "), face: face.join(" ") },
  };
}

export function durationView({ type, die, size, filled = 0, cost = "" }: Duration): DurationView {
  if (type === "counter") return counterView(die);
  if (type === "clock") {
    const left = t(size - filled === 1 ? "FL.Condition.lastTurn" : "FL.Condition.turnsLeft", { turns: size - filled });
    return { label: durations.formatClock(size), left, clock: { filled, size } };
  }
  if (type === "active") return { label: t("FL.Duration.active"), left: cost, icon: "fa-link" };
  return { label: t("FL.Duration.permanent"), left: "", icon: "fa-infinity" };
}

/** A formula as it is shown, with real minus signs. */
export function formulaText(formula: string): string {
  return dice.format(formula).replaceAll("-", "−");
}

/** A value that is still to be rolled, with its sign. */
function signedFormula(formula: string): string {
  const sign = durations.ownRollSign(formula);
  if (sign) return `${sign < 0 ? "−" : "+"} ${t("FL.Ability.Text.ownRoll")}`;
  return formulaText(formula).replace(/^(?!−)/, "+");
}

function modifierText(modifier: Modifier): string {
  const { target, key, formula } = modifier;
  let name = termLabel("ModifierTarget", target);
  if (!isOneOf(durations.MODIFIER_TARGETS, target) || !durations.needsValue(target)) return name;
  if (key && durations.needsKey(target)) name = target === "skill" ? skillLabel(key) : termLabel("Attribute", key);
  const value = modifierValue(modifier);
  if (value === null) return `${name} ${signedFormula(formula)}`;
  return `${name} ${signed(value)}${dice.diceCount(formula) ? ` (${formulaText(formula)})` : ""}`;
}

type Behaviour = Partial<Pick<StoredSpec, "perTurn" | "forbids" | "stacks">> & { modifiers: readonly Modifier[] };

/** Each thing that a condition does, in a few words. */
export function conditionEffects({ modifiers, perTurn, forbids = [], stacks }: Behaviour): string[] {
  const changes = durations.RESOURCES.flatMap((id) => {
    const formula = perTurn?.[id];
    return formula
      ? t("FL.Ability.Text.perTurn", { resource: t(`FL.Resource.${id}`), dice: signedFormula(formula) })
      : [];
  });
  return [
    ...modifiers.map(modifierText),
    ...changes,
    ...forbids.map((act) => t(`FL.Ability.Text.forbids.${act}`)),
    ...(stacks ? [t("FL.Ability.Text.stacks")] : []),
  ];
}

/** What `fl-condition-summary` shows of a condition, applied or not. */
export interface ConditionView {
  name: string;
  text: string;
  duration: DurationView;
  effects: string[];
}

export function conditionView(
  condition: Behaviour & { name: string; text: string; duration: Duration },
): ConditionView {
  const { name, text, duration } = condition;
  return { name, text, duration: durationView(duration), effects: conditionEffects(condition) };
}
