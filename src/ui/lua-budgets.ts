import { houseRules } from "../platform/house-rules.ts";
import { byName, t } from "../platform/i18n.ts";
import { lua } from "../rules/index.ts";

export const ATTRIBUTE_ICONS: Record<lua.Attribute, string> = {
  agilidade: "fa-wind",
  intelecto: "fa-book-open",
  vigor: "fa-heart-pulse",
  presenca: "fa-crown",
  forca: "fa-hand-fist",
};

/** For `fl-lua-budget`. */
export interface BudgetView extends lua.Budget {
  text: string;
  tone: string;
  icon: string;
}

function budgetView(budget: lua.Budget): BudgetView {
  const count = Math.abs(budget.left);
  if (budget.left > 0) return { ...budget, text: t("FL.Lua.Budget.left", { count }), tone: "", icon: "fa-star" };
  if (count === 0) return { ...budget, text: t("FL.Lua.Budget.spent"), tone: "good", icon: "fa-check" };
  return { ...budget, text: t("FL.Lua.Budget.over", { count }), tone: "warn", icon: "fa-triangle-exclamation" };
}

/** L9: the points left for attributes, and how they break the limits of the point-buy. */
export function attributeBudgetView(base: lua.Attributes, level: number): BudgetView & { warnings: string[] } {
  const { tooHigh, tooLow, ...budget } = lua.attributeBudget(base, level, houseRules());
  const { start, max, drops } = houseRules().lua.pointBuy;
  const warnings = [
    ...(tooHigh ? [t("FL.Lua.Budget.tooHigh", { max })] : []),
    ...(tooLow ? [t("FL.Lua.Budget.tooLow", { drops, min: start - 1 })] : []),
  ];
  return { ...budgetView(budget), warnings };
}

export interface PoteView<Row> {
  id: lua.Pote;
  budget: BudgetView;
  skills: Row[];
}

/** L3, L8: each Pote with its budget, and a row for each of its skills. The common ones are alphabetical. */
export function poteViews<Row extends { name: string }>(
  training: lua.Training,
  level: number,
  rowOf: (skill: lua.Skill) => Row,
): Record<lua.Pote, PoteView<Row>> {
  const budgets = lua.trainingBudgets(training, level, houseRules());
  const view = (id: lua.Pote): PoteView<Row> => {
    const skills = lua.skills(houseRules()).flatMap((skill) => (skill.pote === id ? [rowOf(skill)] : []));
    return { id, budget: budgetView(budgets[id]), skills: id === "common" ? skills.sort(byName) : skills };
  };
  return { attack: view("attack"), defence: view("defence"), common: view("common") };
}
