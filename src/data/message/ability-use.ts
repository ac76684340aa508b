/** How a card stores the ability that was used, and the dice of its effects. */
import { abilities, dice, type HouseRules } from "../../rules/index.ts";
import { abilityField, storedAbility } from "../ability-fields.ts";
import { group, integer, list, text, type ValuesOf } from "../fields.ts";

const rolledSchema = () => ({ formula: text("0"), faces: list(integer()) });
export type RolledFormula = ValuesOf<ReturnType<typeof rolledSchema>>;
export const rolledField = () => group(rolledSchema());

export function rolledTotal({ formula, faces }: RolledFormula): number {
  return dice.total(formula, faces);
}

export const abilityUseSchema = () => ({
  /** It has no name where the card's other fields say all: bare hands, or a card stored in format 1. */
  ability: abilityField(),
  /** The dice of the leading effect. */
  amount: rolledField(),
  /** The faces of each effect. The leading effect's list is empty. */
  faces: list(list(integer())),
});
export type AbilityUse = ValuesOf<ReturnType<typeof abilityUseSchema>>;

/** An ability as a card plays it, with the house rules that it is played under. */
export interface RolledAbility {
  ability: abilities.Ability;
  effects: abilities.PlayedEffect[];
  /** The dice behind each effect. */
  dice: RolledFormula[];
  house: HouseRules;
  rules: HouseRules["rift"]["abilities"];
}

export function abilityIn({ ability }: AbilityUse): abilities.Ability | null {
  return ability.name ? storedAbility(ability) : null;
}

export function rolledAbility(
  ability: abilities.Ability,
  use: Pick<AbilityUse, "amount" | "faces">,
  house: HouseRules,
  game: "rift" | "lua",
): RolledAbility {
  const leading = abilities.leadingEffect(ability.attack, ability.effects);
  const rolled = ability.effects.map((effect, index) => ({
    formula: abilities.formulaOf(effect),
    faces: effect === leading ? use.amount.faces : (use.faces[index] ?? []),
  }));
  const effects = abilities.rollEffects(
    ability,
    rolled.map(({ faces }) => faces),
  );
  return { ability, effects, dice: rolled, house, rules: house[game].abilities };
}

/** An ability whose only effect is to deal or heal these dice. */
export function plainAbility(type: "damage" | "healing", formula: string): abilities.Ability {
  const base = { to: "targets", onHit: true, formula } as const;
  const effect: abilities.Effect = type === "damage" ? { ...base, type, hits: 1, drain: 0 } : { ...base, type };
  return abilities.ability({ attack: type === "damage", effects: [effect] });
}
