import type { LuaFighterData } from "../../data/actor/fighter.ts";
import { TechniqueData } from "../../data/item/technique.ts";
import { itemsOf } from "../../data/items-of.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { requirementText, unmetRequirements } from "../../rolls/lua-requirements.ts";
import { fold } from "../../rules/index.ts";
import { diceLabel } from "../../ui/ability-text.ts";
import { tierLabel } from "../../ui/labels.ts";
import { conditionLabel, densityLabel, natureLabel } from "../../ui/technique-labels.ts";

interface TechniqueRow {
  id: string | null;
  img: string | null;
  name: string;
  cost: number;
  dice: string;
  details: string;
  /** The requirements that its owner does not meet. */
  lacks: string[];
  group: string;
  /** What the search box looks through. */
  words: string;
}

/** What `fl-techniques` shows. */
export interface TechniquesView {
  search: string;
  any: boolean;
  groups: { label: string; rows: TechniqueRow[] }[];
}

/** A class's abilities go by tier, and the rest by origin. */
function groupOf({ origin, tier }: TechniqueData): string {
  return (origin === "kit" && tierLabel(tier)) || t(`FL.Technique.Group.${origin}`);
}

function rowOf(fighter: LuaFighterData, data: TechniqueData): TechniqueRow {
  const { technique, parent } = data;
  const { name, origin, tier, density, cost } = technique;
  const dice = diceLabel(technique);
  const group = groupOf(data);
  const condition = conditionLabel(technique);
  const details = [natureLabel(technique), origin === "free" && tierLabel(tier), densityLabel(density), condition]
    .filter(Boolean)
    .join(" · ");
  const lacks = unmetRequirements(fighter, technique).map(requirementText);
  const words = fold([name, group, details].join(" "));
  return { id: parent.id, img: parent.img, name, cost, dice, details, lacks, group, words };
}

export function techniquesView(fighter: LuaFighterData, search: string): TechniquesView {
  const wanted = fold(search).split(" ");
  const rows = itemsOf(fighter.parent, TechniqueData).map((data) => rowOf(fighter, data));
  const found = rows.filter(({ words }) => wanted.every((word) => words.includes(word)));
  const order = new Set([
    t("FL.Technique.Group.basic"),
    ...houseRules().lua.tiers.map(({ id }) => tierLabel(id)),
    ...["kit", "free"].map((origin) => t(`FL.Technique.Group.${origin}`)),
    ...found.map(({ group }) => group),
  ]);
  const groups = [...order].map((label) => ({ label, rows: found.filter(({ group }) => group === label) }));
  return { search, any: rows.length > 0, groups: groups.filter((group) => group.rows.length > 0) };
}
