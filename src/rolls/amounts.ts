import { abilityField } from "../data/ability-fields.ts";
import type { AbilityUse, RolledFormula } from "../data/message/ability-use.ts";
import { rollFormula, type RollOptions } from "../platform/dice.ts";
import { abilities, dice } from "../rules/index.ts";

/** Rolls damage or healing. A formula with no dice rolls nothing. */
export async function rollAmount(
  typed: string,
  options?: RollOptions,
): Promise<{ amount: RolledFormula; rolls: Roll[] }> {
  const formula = dice.format(typed || "0");
  if (!dice.diceCount(formula)) return { amount: { formula, faces: [] }, rolls: [] };
  const { roll, faces } = await rollFormula(formula, options);
  return { amount: { formula, faces }, rolls: [roll] };
}

/** What a card stores of an ability before its dice are rolled. */
export function unrolledAbility(ability: abilities.Ability): AbilityUse {
  const leading = abilities.leadingEffect(ability.attack, ability.effects);
  const stored = abilityField().clean(foundry.utils.deepClone(ability));
  return { ability: stored, amount: { formula: leading ? abilities.formulaOf(leading) : "0", faces: [] }, faces: [] };
}

/** Rolls each effect once, for all of its recipients. */
export async function rollAbility(
  ability: abilities.Ability,
  options?: RollOptions,
): Promise<{ use: AbilityUse; rolls: Roll[] }> {
  const use = unrolledAbility(ability);
  const leading = abilities.leadingEffect(ability.attack, ability.effects);
  const rolls: Roll[] = [];
  for (const effect of ability.effects) {
    const rolled = await rollAmount(abilities.formulaOf(effect), options);
    if (effect === leading) use.amount = rolled.amount;
    use.faces.push(effect === leading ? [] : rolled.amount.faces);
    rolls.push(...rolled.rolls);
  }
  return { use, rolls };
}
