import { houseRules } from "../platform/house-rules.ts";
import { signed, t, termLabel } from "../platform/i18n.ts";
import { type Addend, house, lua } from "../rules/index.ts";

/** A line of `fl-sum`. */
export interface SumLine {
  label: string;
  text: string;
}

export function skillLabel(id: string): string {
  return termLabel("Skill", id, house.findEntry(houseRules().lua.commonSkills, id)?.label);
}

export function roleLabel(id: string): string {
  return termLabel("Role", id, house.findEntry(houseRules().rift.roles, id)?.label);
}

export function tierLabel(tier: string): string {
  return tier && termLabel("Tier", tier, lua.findTier(tier, houseRules())?.label);
}

const attributeLabel = (id: string): string => termLabel("Attribute", id);

/** Addends whose name is an id to translate. Any other name is a user's text. */
const NAMED_BY_ID: Readonly<Record<string, (id: string) => string>> = {
  attribute: attributeLabel,
  repeat: attributeLabel,
  specialty: attributeLabel,
  weakness: attributeLabel,
  role: roleLabel,
  skill: skillLabel,
};

/** `FL.Addend.<key>` labels an addend, and `FL.NamedAddend.<key>`, where it exists, words its name. */
function addendLabel({ key, name }: Addend): string {
  if (!name) return termLabel("Addend", key);
  const shown = NAMED_BY_ID[key]?.(name) ?? name;
  return game.i18n.has(`FL.NamedAddend.${key}`) ? t(`FL.NamedAddend.${key}`, { name: shown }) : shown;
}

export function sumLines(addends: readonly Addend[]): SumLine[] {
  return addends.map((addend, index) => ({
    label: addendLabel(addend),
    text: index === 0 && addend.value >= 0 ? String(addend.value) : signed(addend.value),
  }));
}

/** A sum on one line, for a tooltip. */
export function sumText(addends: readonly Addend[]): string {
  return sumLines(addends)
    .map(({ label, text }) => `${label} ${text}`)
    .join(" · ");
}

export function pairLabel(pair: readonly string[]): string {
  return pair.map((slot) => termLabel("Attribute", slot)).join(" + ");
}

export function formulaLabel(formula: readonly string[]): string {
  return formula.length === 1 ? formula.map(skillLabel).join() : pairLabel(formula);
}
