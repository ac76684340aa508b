import { t, termLabel } from "../platform/i18n.ts";
import { ATTACK_SKILLS } from "../rules/common/terms.ts";
import { lua } from "../rules/index.ts";
import { type Choice, choose, none, terms } from "./choices.ts";

const KIND_ICONS = { attack: "fa-burst", heal: "fa-heart-pulse", effect: "fa-wand-sparkles" };

/** What a technique does, in a word or two: its attack skill, or else its kind. */
export function natureLabel({ kind, skill, mental }: lua.Technique): string {
  if (mental) return t("FL.Technique.mentalMagia");
  return skill ? termLabel("Skill", skill) : t(`FL.Technique.Kind.${kind}`);
}

export function densityLabel(density: string): string {
  return density && t("FL.Technique.ofDensity", { density: termLabel("Density", density) });
}

export interface NatureChoices {
  prefix: string;
  mental: boolean;
  kinds: Choice[];
  skills: Choice[] | false;
  mayBeMental: boolean;
  densities: Choice[];
}

/** What `fl-technique-nature` shows. Its controls are named `<prefix>kind` and so on. */
export function natureChoices(
  { kind, skill, mental, density }: { kind: string; skill: string; mental: boolean; density: string },
  prefix: string,
): NatureChoices {
  const kinds = lua.TECHNIQUE_KINDS.map((id) => ({ id, label: t(`FL.Technique.Kind.${id}`), icon: KIND_ICONS[id] }));
  return {
    prefix,
    mental,
    kinds: choose(kinds, kind),
    skills: kind === "attack" && choose(terms("Skill", ATTACK_SKILLS), skill),
    mayBeMental: kind === "attack" && skill === "magia",
    densities: choose([none("FL.Technique.noDensity"), ...terms("Density", lua.DENSITIES)], density),
  };
}
