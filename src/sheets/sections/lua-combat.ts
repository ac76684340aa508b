import type { LuaFighterData } from "../../data/actor/fighter.ts";
import { TechniqueData, techniqueOf } from "../../data/item/technique.ts";
import { itemsOf } from "../../data/items-of.ts";
import { t } from "../../platform/i18n.ts";
import { usesText } from "../../rolls/availability.ts";
import { obstaclesTo, type Plan, planOf } from "../../rolls/lua-technique.ts";
import { lua } from "../../rules/index.ts";
import { diceLabel } from "../../ui/ability-text.ts";
import { natureLabel } from "../../ui/technique-labels.ts";

export interface LuaMoveRow {
  id: string | null;
  name: string;
  img: string | null;
  detail: string;
  dice: string;
  cost: number;
  /** Names what is never used by a click: a reaction or a passive. */
  tag: string;
  /** Why it cannot be used now. */
  lacks: string[];
}

/** What a fighter can do in a fight: its weapons with damage of their own, then its techniques, the attacks first. */
export function plansOf(fighter: LuaFighterData): Plan[] {
  const weapons = fighter.wielded.filter(({ weapon }) => lua.hasOwnDamage(weapon));
  const plans = [...weapons, ...itemsOf(fighter.parent, TechniqueData)].map(({ parent }) => planOf(fighter, parent));
  return plans.sort((a, b) => Number(b.ability.attack) - Number(a.ability.attack) || a.ability.cost - b.ability.cost);
}

export function luaMoveRow(fighter: LuaFighterData, plan: Plan): LuaMoveRow {
  const { item, ability, strike } = plan;
  const technique = techniqueOf(item)?.technique;
  const isUsed = ability.activation === "action" || ability.activation === "stance";
  const nature = technique ? natureLabel(technique) : t("TYPES.Item.luaWeapon");
  const lacks = isUsed ? obstaclesTo(fighter, plan) : [];
  return {
    id: item.id,
    name: item.name,
    img: item.img,
    detail: [nature, usesText(fighter, item, ability)].filter(Boolean).join(" · "),
    dice: technique ? diceLabel(technique) : (strike?.dice ?? ""),
    cost: ability.cost,
    tag: isUsed ? "" : t(`FL.Ability.Use.${ability.activation}`),
    lacks,
  };
}
