import { blankSpec } from "../../data/condition-spec.ts";
import { iconPath } from "../../platform/system.ts";
import type { lua } from "../../rules/index.ts";

const ICONS: Readonly<Record<string, string>> = {
  luta: iconPath("lua/sword-wound"),
  pontaria: iconPath("lua/broadhead-arrow"),
  magia: iconPath("lua/bolt-spell-cast"),
  mental: iconPath("lua/psychic-waves"),
  heal: iconPath("lua/healing"),
  effect: iconPath("lua/magic-swirl"),
};

/** A picture for a technique that came without one. */
export function iconFor({ kind, skill, mental }: lua.Technique): string | undefined {
  return ICONS[mental ? "mental" : skill || kind];
}

/** Every field of a technique's `system`, so that an update with it leaves nothing of the old one. */
export function systemOf({ name: _name, skill, condition, ...fields }: lua.Technique): object {
  return {
    ...fields,
    skill: skill || "luta",
    hasCondition: condition !== null,
    condition: condition ?? blankSpec(),
  };
}

/** The item that holds a technique. */
export function sourceOf(technique: lua.Technique, system: object = {}): Item.CreateData {
  const { name } = technique;
  return { type: "technique", name, img: iconFor(technique), system: { ...systemOf(technique), ...system } };
}
