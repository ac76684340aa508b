import { MODIFIER_TARGETS, needsKey } from "../durations/modifiers.ts";
import type { HouseRules } from "../house/types.ts";
import { skills } from "../lua/skills.ts";
import { DENSITIES } from "../lua/techniques.ts";
import { ATTACK_SKILLS, LUA_ATTRIBUTES, RIFT_ATTRIBUTES } from "../common/terms.ts";
import { type SheetLanguage, type Spellings, terms, Vocabulary } from "./vocabulary.ts";

/** In the order that export writes them. */
export const HEADINGS = {
  name: ["Nome", "Name", "Técnica", "Habilidade", "Technique", "Ability", "Nome da técnica", "Nome da habilidade"],
  classes: ["Classe", "Class"],
  kind: ["Tipo", "Type"],
  skill: ["Perícia", "Skill", "Perícia de ataque", "Attack skill"],
  tier: ["Tier", "Tier"],
  cost: ["Custo", "Cost", "Energia", "Energy", "Chakra", "Custo de Energia", "Energy cost"],
  dice: ["Dados", "Dice", "Dado", "Dano", "Damage", "Fórmula"],
  level: ["Nível", "Level", "Nv", "Lvl", "Nível mínimo", "Minimum level", "Min level"],
  description: ["Descrição", "Description", "Desc", "Texto", "Text"],
  origin: ["Origem", "Origin"],
  mental: ["Mental", "Mental"],
  flat: ["Dano seco", "Flat damage", "Seco"],
  density: ["Densidade", "Density"],
  weapon: ["Arma", "Weapon", "Arma exigida", "Required weapon"],
  maxLevel: ["Nível máximo", "Highest level", "Nível máx", "Maximum level"],
  condition: ["Condição", "Condition"],
  conditionText: ["Texto da condição", "Condition text"],
  duration: ["Duração", "Duration"],
  modifiers: ["Modificadores", "Modifiers", "Modificador", "Modifier"],
} satisfies Record<string, Spellings>;

export type Column = keyof typeof HEADINGS;
export const COLUMNS = Vocabulary.of(HEADINGS);
export const REQUIRED_COLUMNS = ["name", "classes", "kind"] as const;

export const KINDS = Vocabulary.of({
  attack: ["Ataque", "Attack"],
  heal: ["Cura", "Heal", "Healing"],
  effect: ["Efeito", "Effect", "Postura", "Stance", "Buff", "Redução", "Reduction"],
});

export const ORIGINS = Vocabulary.of({
  kit: ["Classe", "Class", "Habilidade de classe", "Class ability", "Habilidade", "Ability"],
  basic: ["Ataque Básico", "Basic Attack", "Básico", "Básica"],
  free: ["Livre", "Free", "Técnica livre", "Free technique"],
  automatic: ["Traço Automático", "Automatic Trait", "Automático", "Automática"],
});

export const ANSWERS = Vocabulary.of({
  yes: ["Sim", "Yes", "S", "Y", "X", "1", "Verdadeiro", "True"],
  no: ["Não", "No", "N", "0", "Falso", "False"],
});

export const ANY_CLASS = Vocabulary.of({ any: ["Todas", "Any", "Todos", "Qualquer", "All"] });
export const NOTHING = Vocabulary.of({ none: ["Nenhum", "None", "Nenhuma", "N/A"] });

export const OPEN_DURATIONS = Vocabulary.of({
  active: ["Ativa", "Active", "Condição Ativa", "Active condition"],
  permanent: ["Até remover", "Until removed", "Permanente", "Até ser removida"],
});

export const ATTACKS = terms("Skill", ATTACK_SKILLS);
export const DENSITY = terms("Density", DENSITIES);
export const ATTRIBUTES = terms("Attribute", [...LUA_ATTRIBUTES, ...RIFT_ATTRIBUTES]);
export const PLAIN_TARGETS = terms(
  "ModifierTarget",
  MODIFIER_TARGETS.filter((target) => !needsKey(target)),
);

/** The language to write in, and the words that depend on the house rules. */
export interface Wording {
  language: SheetLanguage;
  tiers: Vocabulary<string>;
  skills: Vocabulary<string>;
}

export function wording(language: SheetLanguage, house: HouseRules): Wording {
  return { language, tiers: terms("Tier", house.lua.tiers), skills: terms("Skill", skills(house)) };
}
