import { luaFighterOf } from "../../data/actor/fighter.ts";
import type { TechniqueData } from "../../data/item/technique.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { decimal, t, termLabel } from "../../platform/i18n.ts";
import { requirementText, unmetRequirements } from "../../rolls/lua-requirements.ts";
import { includesName } from "../../rules/common/names.ts";
import { abilities, lua } from "../../rules/index.ts";
import { abilitySentence, diceLabel } from "../../ui/ability-text.ts";
import { type Choice, choose, none, terms } from "../../ui/choices.ts";
import { conditionView, type ConditionView } from "../../ui/condition.ts";
import { tierLabel } from "../../ui/labels.ts";
import { densityLabel, natureChoices, type NatureChoices, natureLabel } from "../../ui/technique-labels.ts";

function requirements({ classes, level, maxLevel, weapon }: lua.Technique): string[] {
  const gate = level > 1 ? t("FL.Technique.fromLevel", { level }) : "";
  const levels = maxLevel === null ? gate : t("FL.Technique.takenBetween", { level, maxLevel });
  return [...classes, levels, weapon && t("FL.Technique.withWeapon", { weapon })].filter(Boolean);
}

export interface ReadingView {
  technique: abilities.FullTechnique;
  nature: string;
  tags: string[];
  dice: string;
  sentence: string;
  flaws: string[];
  /** L23: how an attack's damage adds up, or "". */
  damageRule: string;
  requirements: string[];
  lacks: string[];
  conditions: ConditionView[];
}

export function readingView({ technique, parent }: TechniqueData): ReadingView {
  const fighter = luaFighterOf(parent.actor);
  const { origin, tier, density, flat } = technique;
  const ability = abilities.techniqueAbility(technique);
  return {
    technique,
    nature: natureLabel(technique),
    tags: [termLabel("Origin", origin), tierLabel(tier), densityLabel(density)].filter(Boolean),
    dice: diceLabel(technique),
    sentence: abilitySentence(ability),
    flaws: abilities.flawsOf(ability).map((flaw) => t(`FL.Error.${flaw}`)),
    damageRule: ability.attack ? t(flat ? "FL.Technique.Use.flat" : "FL.Technique.Use.attack") : "",
    requirements: requirements(technique),
    lacks: fighter ? unmetRequirements(fighter, technique).map(requirementText) : [],
    conditions: ability.effects.flatMap((effect) =>
      effect.type === "condition" ? conditionView(effect.condition) : [],
    ),
  };
}

export interface EditingView {
  choices: NatureChoices;
  origins: Choice[];
  tiers: Choice[];
  band: { min: string; max: string } | undefined;
  frozen: boolean;
  classes: { name: string; chosen: boolean }[];
  lastLevel: number;
}

/** `known` names the classes on offer. */
export function editingView(data: TechniqueData, known: readonly string[]): EditingView {
  const house = houseRules();
  const names = [...known, ...data.classes.filter((name) => !includesName(known, name))];
  const band = lua.findTier(data.tier, house);
  return {
    choices: natureChoices(data, "system."),
    origins: choose(terms("Origin", lua.ORIGINS), data.origin),
    tiers: choose([none(), ...terms("Tier", house.lua.tiers)], data.tier),
    band: band && { min: decimal(band.min), max: decimal(band.max) },
    // L14: once someone has it, its cost is not theirs to change.
    frozen: data.parent.actor !== null && !game.user.isGM,
    classes: names.map((name) => ({ name, chosen: includesName(data.classes, name) })),
    lastLevel: house.lua.maxLevel,
  };
}
