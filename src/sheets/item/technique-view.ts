import { luaFighterOf } from "../../data/actor/fighter.ts";
import type { TechniqueData } from "../../data/item/technique.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { decimal, t, termLabel } from "../../platform/i18n.ts";
import { requirementText, unmetRequirements } from "../../rolls/lua-requirements.ts";
import { includesName } from "../../rules/common/text.ts";
import { lua } from "../../rules/index.ts";
import { type Choice, choose, none, terms } from "../../ui/choices.ts";
import { conditionEditor, type ConditionEditor } from "../../ui/condition-editor.ts";
import { conditionView, type ConditionView } from "../../ui/condition.ts";
import { tierLabel } from "../../ui/labels.ts";
import { densityLabel, natureChoices, type NatureChoices, natureLabel } from "../../ui/technique-labels.ts";

function requirements({ classes, level, maxLevel, weapon }: lua.Technique): string[] {
  const gate = level > 1 ? t("FL.Technique.fromLevel", { level }) : "";
  const levels = maxLevel === null ? gate : t("FL.Technique.takenBetween", { level, maxLevel });
  return [...classes, levels, weapon && t("FL.Technique.withWeapon", { weapon })].filter(Boolean);
}

/** L16, L23: what happens when it is used. */
function useKey({ kind, dice, flat }: lua.Technique): string {
  if (kind === "attack") return flat ? "flat" : "attack";
  return dice ? kind : "nothing";
}

export interface ReadingView {
  technique: lua.Technique;
  nature: string;
  tags: string[];
  use: string;
  requirements: string[];
  lacks: string[];
  condition: ConditionView | null;
}

export function readingView({ technique, parent }: TechniqueData): ReadingView {
  const fighter = luaFighterOf(parent.actor);
  const { origin, tier, density, condition } = technique;
  return {
    technique,
    nature: natureLabel(technique),
    tags: [termLabel("Origin", origin), tierLabel(tier), densityLabel(density)].filter(Boolean),
    use: t(`FL.Technique.Use.${useKey(technique)}`),
    requirements: requirements(technique),
    lacks: fighter ? unmetRequirements(fighter, technique).map(requirementText) : [],
    condition: condition && conditionView(condition),
  };
}

export interface EditingView {
  choices: NatureChoices;
  origins: Choice[];
  tiers: Choice[];
  band: { min: string; max: string } | undefined;
  frozen: boolean;
  suggestion: string | false;
  classes: { name: string; chosen: boolean }[];
  lastLevel: number;
  editor: ConditionEditor;
}

/** `known` names the classes on offer. */
export function editingView(data: TechniqueData, known: readonly string[]): EditingView {
  const house = houseRules();
  const names = [...known, ...data.classes.filter((name) => !includesName(known, name))];
  const band = lua.findTier(data.tier, house);
  const suggestion = lua.suggestDice(Math.max(data.cost, 0), data.technique.origin, house);
  return {
    choices: natureChoices(data, "system."),
    origins: choose(terms("Origin", lua.ORIGINS), data.origin),
    tiers: choose([none(), ...terms("Tier", house.lua.tiers)], data.tier),
    band: band && { min: decimal(band.min), max: decimal(band.max) },
    // L14: once someone has it, its cost is not theirs to change.
    frozen: data.parent.actor !== null && !game.user.isGM,
    suggestion: suggestion !== data.technique.dice && suggestion,
    classes: names.map((name) => ({ name, chosen: includesName(data.classes, name) })),
    lastLevel: house.lua.maxLevel,
    editor: conditionEditor(data.condition, "system.condition", "lua"),
  };
}
