import type { LuaBaseData } from "../../data/actor/lua-base.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { listOf, signed, t } from "../../platform/i18n.ts";
import { asRefusal } from "../../platform/refusal.ts";
import { lua, refusalOf } from "../../rules/index.ts";
import { skillLabel, sumText } from "../../ui/labels.ts";
import {
  ATTRIBUTE_ICONS,
  attributeBudgetView,
  type BudgetView,
  poteViews,
  type PoteView,
} from "../../ui/lua-budgets.ts";

interface RollRow {
  id: string;
  name: string;
  glyph: string;
  dice: string;
  /** How the roll is made up, for its tooltip. */
  sum: string;
}

interface SkillRow extends RollRow {
  /** The stored training, before Active Effects. */
  points: number;
  bonus: string;
  trained: boolean;
  alias: string | false;
  againstAttack: { bonus: string; sum: string } | false;
}

/** Gear and conditions can push an attribute past what may be rolled, and the sheet must still open. */
function diceOf(pool: lua.Pool, attribute: lua.Attribute): { dice: string; kept: string } {
  const refusal = refusalOf(() => lua.poolSize(pool));
  if (refusal) return { dice: "—", kept: asRefusal(refusal).message };
  const [count, highest] = [lua.poolSize(pool), lua.keepsHighest(pool)];
  const words = { attribute: t(`FL.Attribute.${attribute}`), value: pool.attribute, count };
  return {
    dice: `${count}d20${highest ? "" : "↓"}`,
    kept: t(highest ? "FL.Lua.Skills.highest" : "FL.Lua.Skills.lowest", words),
  };
}

function skillRow(skilled: lua.SkillStats, stored: lua.Training, { id, attribute }: lua.Skill): SkillRow {
  const pool = lua.skillPool(skilled, id, houseRules());
  const againstAttack = lua.resistPool(skilled, id, "magia", houseRules());
  const { dice, kept } = diceOf(pool, attribute);
  return {
    id,
    name: skillLabel(id),
    glyph: ATTRIBUTE_ICONS[attribute],
    points: lua.pointsIn(stored, id),
    dice,
    bonus: signed(pool.bonus),
    trained: pool.bonus !== 0,
    sum: `${kept} · ${sumText(pool.addends)}`,
    alias: id === "fortitude" && t("FL.Lua.Skills.tankar"),
    againstAttack: id === "vontade" && { bonus: signed(againstAttack.bonus), sum: sumText(againstAttack.addends) },
  };
}

/** Training in skills that the house rules no longer list. It comes back if they do. */
function shelvedTraining({ training }: LuaBaseData): string | false {
  const shelved = Object.entries(training).filter(([id, points]) => points && !lua.findSkill(id, houseRules()));
  const skills = listOf(shelved.map(([id, points]) => `${skillLabel(id)} ${points}`));
  return shelved.length > 0 && t("FL.Lua.Skills.shelved", { skills });
}

export interface SkillsView {
  attributes: { id: string; icon: string; base: number; mod: number; total: number; wholeMod: string; sum: string }[];
  attributeBudget: BudgetView & { warnings: string[] };
  potes: Record<lua.Pote, PoteView<SkillRow>>;
  cleanRolls: RollRow[];
  shelved: string | false;
}

/** L1 to L7: the attributes and the skills of a sheet's first tab. */
export function skillsView(fighter: LuaBaseData): SkillsView {
  const { skilled, playedLevel } = fighter;
  return {
    attributes: lua.ATTRIBUTES.map((id) => {
      const { base, mod } = fighter._source.attributes[id];
      const { total, addends } = fighter.attributeSum(id);
      return { id, icon: ATTRIBUTE_ICONS[id], base, mod, total, wholeMod: signed(total - base), sum: sumText(addends) };
    }),
    attributeBudget: attributeBudgetView(fighter.baseAttributes, playedLevel),
    potes: poteViews(fighter.training, playedLevel, (skill) => skillRow(skilled, fighter._source.training, skill)),
    cleanRolls: lua.CLEAN_ROLLS.map((id) => ({
      id,
      name: skillLabel(id),
      glyph: id === "sorte" ? "fa-clover" : "fa-hands-praying",
      dice: "1d20",
      sum: t("FL.Lua.Skills.cleanHint"),
    })),
    shelved: shelvedTraining(fighter),
  };
}
