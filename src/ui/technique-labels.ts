import { t, termLabel } from "../platform/i18n.ts";
import { ATTACK_SKILLS } from "../rules/common/terms.ts";
import { type abilities, lua } from "../rules/index.ts";
import { type Choice, choose, none, terms } from "./choices.ts";

/** What a technique does, in a word or two: its attack skill, how it is used, or else its kind. */
export function natureLabel({ kind, skill, mental, activation, effects }: abilities.FullTechnique): string {
  if (mental) return t("FL.Technique.mentalMagia");
  if (skill) return termLabel("Skill", skill);
  if (activation !== "action") return t(`FL.Ability.Use.${activation}`);
  const summons = kind === "effect" && effects.some(({ type }) => type === "summon");
  return t(summons ? "FL.Ability.Effect.summon" : `FL.Technique.Kind.${kind}`);
}

/** The name of a technique's condition, unless it only repeats the technique's own. */
export function conditionLabel({ name, condition }: abilities.FullTechnique): string {
  return condition && condition.name !== name ? condition.name : "";
}

export function densityLabel(density: string): string {
  return density && t("FL.Technique.ofDensity", { density: termLabel("Density", density) });
}

export interface NatureChoices {
  prefix: string;
  mental: boolean;
  skills: Choice[] | false;
  mayBeMental: boolean;
  densities: Choice[];
}

/** What `fl-technique-nature` shows. Its controls are named `<prefix>kind` and so on. */
export function natureChoices(
  { kind, skill, mental, density }: { kind: string; skill: string; mental: boolean; density: string },
  prefix: string,
): NatureChoices {
  return {
    prefix,
    mental,
    skills: kind === "attack" && choose(terms("Skill", ATTACK_SKILLS), skill),
    mayBeMental: kind === "attack" && skill === "magia",
    densities: choose([none("FL.Technique.noDensity"), ...terms("Density", lua.DENSITIES)], density),
  };
}
