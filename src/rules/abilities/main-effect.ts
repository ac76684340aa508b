/**
 * A technique and a Rift weapon store their main effect in fields of their own (`dice`, `formula`, `condition`), which
 * macros read and write, and any further effects in a list. These functions turn both into one list, and back.
 */
import type { ConditionSpec } from "../durations/conditions.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { type Origin, suggestDice, technique, type Technique, type TechniqueKind } from "../lua/techniques.ts";
import { type Ability, type AmountEffect, type DamageEffect, DEFAULT_USAGE, type Effect } from "./ability.ts";
import { type Recipients, type Usage, usageOf } from "./ability.ts";

type MainType = "damage" | AmountEffect["type"];

/** What the main effect has beside its dice, and the effects that follow it. */
export interface EffectFields {
  to: Recipients;
  hits: number;
  drain: number;
  effects: Effect[];
}

/** Who gets a technique's own condition, and whether an attack must hit for it. */
export interface ConditionFields {
  conditionTo: Recipients;
  conditionOnHit: boolean;
}

/** A technique with all that it does. */
export interface FullTechnique extends Technique, Usage, EffectFields, ConditionFields {}

const MAIN_DEFAULTS = { to: "targets", hits: 1, drain: 0 } as const;
const CONDITION_DEFAULTS = { conditionTo: "targets", conditionOnHit: true } as const;

/** A technique with every field that is not given at its default. */
export function fullTechnique(fields: Partial<FullTechnique>): FullTechnique {
  return { ...DEFAULT_USAGE, ...MAIN_DEFAULTS, ...CONDITION_DEFAULTS, effects: [], ...technique(fields) };
}

function mainEffect(type: MainType, formula: string, { to, hits, drain }: EffectFields): Effect {
  return type === "damage" ? { type, to, onHit: true, formula, hits, drain } : { type, to, onHit: true, formula };
}

/** Takes the first effect of a type out of a list, and gives it as fields. */
function takeMain(type: MainType | undefined, all: readonly Effect[]): EffectFields & { formula: string } {
  const main = all.find((effect) => effect.type === type);
  const effects = all.filter((effect) => effect !== main);
  if (!main || !("formula" in main)) return { ...MAIN_DEFAULTS, formula: "", effects };
  const { hits, drain } = main.type === "damage" ? main : MAIN_DEFAULTS;
  return { to: main.to, hits, drain, formula: main.formula, effects };
}

/** What a technique's `dice` are for. */
function diceType(kind: TechniqueKind, { activation }: Pick<Usage, "activation">): MainType {
  if (kind === "attack") return "damage";
  if (kind === "heal") return "healing";
  return activation === "reaction" ? "reduction" : "roll";
}

/** L23: an attack deals damage even with no dice, since its roll and its cost count. */
export function techniqueAbility(source: FullTechnique): Ability {
  const { name, cost, kind, dice, condition, conditionTo: to, conditionOnHit: onHit } = source;
  const attack = kind === "attack";
  const effects: Effect[] = [
    ...(attack || dice ? [mainEffect(diceType(kind, source), dice, source)] : []),
    ...(condition ? [{ type: "condition" as const, to, onHit, condition }] : []),
    ...source.effects,
  ];
  return { name, cost, attack, ...usageOf(source), ...(attack && { activation: "action" }), effects };
}

export interface TechniqueEffects extends EffectFields, ConditionFields {
  kind: TechniqueKind;
  dice: string;
  condition: ConditionSpec | null;
}

/** The fields in which a technique stores a list of effects: the reverse of `techniqueAbility`. */
export function techniqueEffects(source: Pick<Ability, "attack" | "activation" | "effects">): TechniqueEffects {
  const rolled = diceType("effect", source);
  const first = source.effects.find(({ type }) => type === "healing" || type === rolled);
  const kind = source.attack ? "attack" : first?.type === "healing" ? "heal" : "effect";
  const { formula: dice, effects, ...main } = takeMain(diceType(kind, source), source.effects);
  const own = effects.find((effect) => effect.type === "condition");
  return {
    kind,
    dice,
    ...main,
    condition: own?.condition ?? null,
    ...(own ? { conditionTo: own.to, conditionOnHit: own.onHit } : CONDITION_DEFAULTS),
    effects: effects.filter((effect) => effect !== own),
  };
}

/** L15: the effect whose dice a technique's cost is converted into. */
export function pricedEffect({ effects }: Pick<Ability, "effects">): DamageEffect | AmountEffect | undefined {
  return effects.find((effect): effect is DamageEffect | AmountEffect => ["damage", "healing"].includes(effect.type));
}

/** L15: the dice that a technique's cost is worth, shared among its hits. */
export function suggestedDice(ability: Ability, origin: Origin, house = DEFAULT_HOUSE_RULES): string {
  const priced = pricedEffect(ability);
  return suggestDice(Math.ceil(ability.cost / (priced?.type === "damage" ? priced.hits : 1)), origin, house);
}

/** A weapon attacks and reacts, a shield only reacts, and a healing item only heals. */
export const RIFT_WEAPON_KINDS = ["weapon", "shield", "healing"] as const;
export type RiftWeaponKind = (typeof RIFT_WEAPON_KINDS)[number];

export interface RiftWeapon extends Omit<Usage, "activation">, EffectFields {
  name: string;
  kind: RiftWeaponKind;
  formula: string;
}

const WEAPON_DICE = { weapon: "damage", healing: "healing", shield: undefined } as const;

/** A shield is a reaction: its effects happen when its bearer reacts with it. */
export function weaponAbility(source: RiftWeapon): Ability {
  const { name, kind, formula } = source;
  const type = WEAPON_DICE[kind];
  const effects = [...(type ? [mainEffect(type, formula, source)] : []), ...source.effects];
  const usage = usageOf({ ...source, activation: kind === "shield" ? "reaction" : "action" });
  return { name, cost: 0, attack: kind === "weapon", ...usage, effects };
}

/** The fields in which a weapon stores a list of effects. With no main effect, its `formula` is left as it is. */
export function weaponEffects(kind: RiftWeaponKind, effects: readonly Effect[]): EffectFields & { formula?: string } {
  const { formula, ...fields } = takeMain(WEAPON_DICE[kind], effects);
  return formula ? { ...fields, formula } : fields;
}

/** In Dungeon Rift, damage with no formula is that of its user's ordinary attack. */
export function withUsualDamage(ability: Ability, formula: string): Ability {
  const effects = ability.effects.map((effect) =>
    effect.type === "damage" && !effect.formula ? { ...effect, formula } : effect,
  );
  return { ...ability, effects };
}
