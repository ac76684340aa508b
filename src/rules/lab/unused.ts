import type { Combatant } from "./combatant.ts";
import type { Known } from "./game.ts";
import type { Kit } from "./kit.ts";
import type { Unused } from "./setup.ts";

function isPlayed({ actions, answers, passives }: Kit, known: Known): boolean {
  return (
    actions.some((move) => move.known === known) ||
    // In Dungeon Rift even a reaction with no effects lends its pair.
    answers.some((move) => move.known === known && (known.pair || move.onEnemy || move.own || move.meanReduction)) ||
    passives.some(
      ({ ability, condition: { modifiers, perTurn, spec } }) =>
        ability === known.ability && modifiers.length + perTurn.length + spec.forbids.length > 0,
    )
  );
}

function reasonsFor(kit: Kit, known: Known, maxEnergia: number): Unused["reason"][] {
  const { cost, effects } = known.ability;
  if (cost > maxEnergia) return ["cost"];
  const unplayed = (["summon", "clock"] as const).filter((type) => effects.some((effect) => effect.type === type));
  return unplayed.length > 0 || isPlayed(kit, known) ? unplayed : ["noEffect"];
}

/** What the lab cannot play of these fighters, as they start a fight. Copies are named once, by the first of them. */
export function unusedBy(combatants: readonly Combatant[]): Unused[] {
  const firsts = combatants.filter((one) => combatants.find(({ kit }) => kit === one.kit) === one);
  return firsts.flatMap(({ name: fighter, kit, vitals }) => [
    ...kit.profile.locked.map((ability): Unused => ({ fighter, ability, reason: "locked" })),
    ...kit.profile.abilities.flatMap((known) =>
      reasonsFor(kit, known, vitals.maxEnergia).map((reason) => ({ fighter, ability: known.ability.name, reason })),
    ),
  ]);
}
