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
  perTurn: ["Por turno", "Per turn", "A cada turno", "Each turn"],
  forbids: ["Impede", "Forbids", "Prevents"],
  stacks: ["Acumula", "Stacks"],
  to: ["Em quem", "On whom", "Recipients"],
  when: ["Quando", "When"],
  hits: ["Golpes", "Hits"],
  drain: ["Dreno", "Drain"],
  diceTo: ["Dados em quem", "Dice on whom"],
  remove: ["Remove", "Removes"],
  energia: ["Ganho de Energia", "Energy gained"],
  summon: ["Invoca", "Summons"],
  clock: ["Relógio", "Clock"],
  range: ["Alcance", "Range"],
  area: ["Área", "Area", "Raio", "Radius"],
  uses: ["Usos", "Uses"],
  recharge: ["Recarga", "Cooldown", "Recharge"],
  threshold: ["Com Vida até", "At Health up to", "Limiar", "Threshold"],
  activation: ["Ativação", "Activation"],
} satisfies Record<string, Spellings>;

export type Column = keyof typeof HEADINGS;
export const COLUMNS = Vocabulary.of(HEADINGS);
export const ALL_COLUMNS = Object.keys(HEADINGS).flatMap((id) => COLUMNS.find(id) ?? []);
export const REQUIRED_COLUMNS = ["name", "classes", "kind"] as const;

/** The columns that describe effects, which are all that an extra row may add. */
export const EFFECT_COLUMNS = [
  ...["dice", "hits", "drain", "diceTo", "to", "when", "remove", "energia", "summon", "clock"],
  ...["condition", "conditionText", "duration", "modifiers", "perTurn", "forbids", "stacks"],
] as const satisfies Column[];

const TYPES = {
  attack: ["Ataque", "Attack"],
  heal: ["Cura", "Heal", "Healing"],
  effect: ["Efeito", "Effect", "Buff", "Debuff", "Invocação", "Summon"],
  reduction: ["Redução", "Reduction"],
  stance: ["Postura", "Stance"],
  passive: ["Passiva", "Passive", "Passivo"],
  reaction: ["Reação", "Reaction"],
  extraDamage: ["Dano extra", "Extra damage"],
  extraHealing: ["Cura extra", "Extra healing"],
  extraReduction: ["Redução extra", "Extra reduction"],
  extraEffect: ["Efeito extra", "Extra effect"],
} satisfies Record<string, Spellings>;

export type RowType = keyof typeof TYPES;
export const ROW_TYPES = Vocabulary.of(TYPES);

export const ACTIVATIONS = Vocabulary.of({
  action: ["Ação", "Action"],
  stance: TYPES.stance,
  passive: TYPES.passive,
  reaction: TYPES.reaction,
});

export const RECIPIENTS = Vocabulary.of({
  targets: ["Alvo", "Target", "Alvos", "No alvo", "Nos alvos", "Todos", "Everyone"],
  user: ["Em si", "Self", "Si", "Si mesmo", "Em si mesmo", "Usuário", "Pessoal", "Você"],
  allies: ["Aliados", "Allies", "Aliado", "Ally", "Nos aliados"],
  enemies: ["Inimigos", "Enemies", "Inimigo", "Enemy", "Nos inimigos"],
});

export const MOMENTS = Vocabulary.of({
  onHit: ["Se acertar", "On a hit", "Ao acertar", "No acerto", "Acerto", "Hit"],
  always: ["Sempre", "Always"],
});

export const PERIODS = Vocabulary.of({
  rest: ["por descanso", "per rest", "descanso", "a cada descanso"],
  combat: ["por combate", "per combat", "combate", "a cada combate", "por luta", "per fight"],
});

export const DISTANCES = Vocabulary.of({
  touch: ["Toque", "Touch", "Corpo a corpo", "Melee"],
  self: ["Pessoal", "Self", "Em si", "Personal", "Ilimitado", "Unlimited"],
});

export const RESOURCE_NAMES = Vocabulary.of({ vida: ["Vida", "Health"], energia: ["Energia", "Energy", "Chakra"] });
export const FORBIDDEN_ACTS = Vocabulary.of({
  act: ["Agir", "Acting", "Ação", "Ações", "Action", "Actions"],
  react: ["Reagir", "Reacting", "Reação", "Reações", "Reaction", "Reactions"],
});
export const OWN_ROLL_NAMES = Vocabulary.of({ roll: ["rolagem", "roll", "dados", "dice"] });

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
  ranges: Vocabulary<string>;
}

export function wording(language: SheetLanguage, house: HouseRules): Wording {
  return {
    language,
    tiers: terms("Tier", house.lua.tiers),
    skills: terms("Skill", skills(house)),
    ranges: terms("Range", house.rift.ranges),
  };
}
