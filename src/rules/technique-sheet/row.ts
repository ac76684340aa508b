import type { Effect } from "../abilities/ability.ts";
import { checkAbility, flawsOf } from "../abilities/check.ts";
import { type FullTechnique, techniqueAbility, techniqueEffects } from "../abilities/main-effect.ts";
import { isOneOf } from "../common/check.ts";
import { refusalOf } from "../common/errors.ts";
import { readClasses, readCost, readLevel } from "./cells.ts";
import { type DiceType, readEffects } from "./effect-cells.ts";
import type { SheetProblem } from "./problems.ts";
import type { Row } from "./row-cells.ts";
import { readUsage } from "./usage-cells.ts";
import { ACTIVATIONS, ALL_COLUMNS, ANSWERS, ATTACKS, DENSITY, EFFECT_COLUMNS, ORIGINS } from "./words.ts";
import { REQUIRED_COLUMNS, ROW_TYPES, type RowType, type Wording } from "./words.ts";

export interface RowContext extends Wording {
  classes: ReadonlyMap<string, string>;
  maxLevel: number;
}

/** The rows that add effects to the technique of the same name and class, with what their dice are for. */
const EXTRA_ROWS: Partial<Record<RowType, DiceType>> = {
  extraDamage: "damage",
  extraHealing: "healing",
  extraReduction: "reduction",
  extraEffect: "roll",
};

export function isExtraRow(row: Row): boolean {
  return (ROW_TYPES.find(row.text("kind")) ?? "") in EXTRA_ROWS;
}

export function readRowClasses(row: Row, context: RowContext): string[] | null {
  return row.read("classes", (text) => readClasses(text, context.classes), null);
}

/** The effects that an extra row adds. */
export function readExtraRow(row: Row, context: RowContext): Effect[] {
  const type = row.word("kind", ROW_TYPES) || "extraEffect";
  const effects = readEffects(row, type, EXTRA_ROWS[type] ?? "roll", context);
  if (type === "extraDamage" || effects.length === 0) row.require("dice", row.text("dice") || row.faults.length);
  for (const column of ALL_COLUMNS) {
    if (row.text(column) && !isOneOf([...REQUIRED_COLUMNS, ...EFFECT_COLUMNS], column))
      row.refuse(column, "notAnEffect");
  }
  return effects;
}

/** The technique in a row. It means nothing unless the row has no faults afterwards. */
export function readRow(row: Row, context: RowContext): FullTechnique {
  const name = row.text("name");
  const classes = readRowClasses(row, context);
  const type = row.word("kind", ROW_TYPES);
  const origin = row.word("origin", ORIGINS) || "kit";
  const skill = row.word("skill", ATTACKS);
  const tier = row.word("tier", context.tiers);
  const price = row.read("cost", readCost, null);
  const density = row.word("density", DENSITY) || (price?.density ?? "");
  const mental = row.word("mental", ANSWERS) === "yes";
  const level = row.read("level", (text) => readLevel(text, 1, context.maxLevel), 1);
  const attack = type === "attack";
  const implied = attack ? "action" : type === "stance" || type === "passive" || type === "reaction" ? type : "";
  const activation = row.word("activation", ACTIVATIONS) || implied || "action";

  row.require("name", name);
  row.require("kind", type);
  if (origin !== "free") row.require("classes", classes);
  if (attack) row.require("skill", skill);
  else if (type && skill) row.refuse("skill", "skillWithoutAttack");
  if (tier) row.require("cost", price);
  if (price?.density && price.density !== density) row.refuse("density", "densityConflict");
  if (mental && skill !== "magia" && row.sound("skill")) row.refuse("mental", "mentalWithoutMagia");
  if (implied && implied !== activation) row.refuse("activation", "activationConflict");

  const otherDice = activation === "reaction" ? "reduction" : "roll";
  const diceType = attack || !type ? "damage" : type === "heal" ? "healing" : otherDice;
  const effects = readEffects(row, type || "effect", diceType, context);
  return {
    ...{ name, classes: classes ?? [], origin, skill, tier, density, cost: price?.cost ?? 0, mental, level },
    flat: row.word("flat", ANSWERS) === "yes",
    maxLevel: row.read("maxLevel", (text) => readLevel(text, level, context.maxLevel), null),
    weapon: row.name("weapon"),
    description: row.text("description"),
    activation,
    ...readUsage(row, context),
    ...techniqueEffects({ attack, activation, effects }),
    ...(type === "heal" && { kind: "heal" }),
  };
}

/** What play could not honour in a technique whose cells were all sound. */
export function flawsIn(technique: FullTechnique): Pick<SheetProblem, "code" | "data">[] {
  const ability = techniqueAbility(technique);
  const refusal = refusalOf(() => checkAbility(ability));
  return refusal ? [{ code: refusal.code, data: refusal.data }] : flawsOf(ability).map((code) => ({ code, data: {} }));
}
