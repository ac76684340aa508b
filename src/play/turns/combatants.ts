/** What follows for abilities when someone joins a combat, and when a combat ends. */
import { recoveryAfter } from "../../data/actor/abilities.ts";
import { fighterOf } from "../../data/actor/fighter.ts";
import { combatOf } from "../../data/actor/in-play.ts";
import { MAX_EXTRA_TURNS, RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor } from "../../platform/lookup.ts";
import { createOnce, deleteOnce } from "../../platform/once.ts";
import { range } from "../../rules/common/numbers.ts";

type Combatant = Combatant.Implementation;

function extraId({ id }: Combatant, turn: number): string {
  return derivedId(id ?? "", "extra turn", turn);
}

function extraIds(combatant: Combatant, count: number = MAX_EXTRA_TURNS): string[] {
  return range(1, count).map((turn) => extraId(combatant, turn));
}

function isExtra(combatant: Combatant, combat: Combat.Implementation): boolean {
  const twins = combat.combatants.filter(({ actor }) => actor === combatant.actor);
  return twins.some((twin) => extraIds(twin).includes(combatant.id ?? ""));
}

/**
 * Gives a creature one more place in the tracker for each of its extra turns, each with its own initiative. Its
 * durations and recharges still move once a round.
 */
export async function addExtraTurns(combatant: Combatant): Promise<void> {
  const { combat, actor, actorId, tokenId, sceneId, hidden } = combatant;
  const system: object | undefined = actor?.system;
  if (!combat || !(system instanceof RiftCreatureData) || system.extraTurns === 0) return;
  if (!combat.combatants.has(combatant.id ?? "") || isExtra(combatant, combat)) return;
  for (const _id of extraIds(combatant, system.extraTurns)) {
    await createOnce(
      () => combat.combatants.get(_id),
      () => combat.createEmbeddedDocuments("Combatant", [{ _id, actorId, tokenId, sceneId, hidden }], { keepId: true }),
    );
  }
}

export async function removeExtraTurns(combatant: Combatant): Promise<void> {
  const combat = game.combats.get(combatant.parent?.id ?? "");
  for (const id of extraIds(combatant)) await deleteOnce(() => combat?.combatants.get(id));
}

/** The end of a combat gives back the uses that last for one, and ends every cooldown and recharge. */
export async function recoverFromCombat(actors: readonly Actor.Implementation[]): Promise<void> {
  for (const { uuid } of actors) {
    const fighter = fighterOf(findActor(uuid));
    if (!fighter || combatOf(fighter.parent)) continue;
    const { amounts, update } = recoveryAfter(fighter, "combat");
    if (Object.values(amounts).some(Boolean)) await fighter.parent.update(update);
  }
}
