/** What follows for abilities when someone joins a combat, and when a combat ends. */
import { recoveryAfter } from "../../data/actor/abilities.ts";
import { fighterOf } from "../../data/actor/fighter.ts";
import { combatantsOf, combatOf, copiesOf } from "../../data/actor/in-play.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor } from "../../platform/lookup.ts";
import { createOnce, deleteOnce } from "../../platform/once.ts";
import { range } from "../../rules/common/numbers.ts";
import { MAX_EXTRA_TURNS } from "../../rules/rift/creatures.ts";

type Combatant = Combatant.Implementation;

function extraIds({ id }: Combatant): string[] {
  return range(1, MAX_EXTRA_TURNS).map((turn) => derivedId(id ?? "", "extra turn", turn));
}

function isExtra(combatant: Combatant, combat: Combat.Implementation): boolean {
  const twins = combat.combatants.filter(({ actor }) => actor === combatant.actor);
  return twins.some((twin) => extraIds(twin).includes(combatant.id ?? ""));
}

/**
 * Gives a creature one more place in the tracker for each of its extra turns, each with its own initiative, and takes
 * away any beyond them. Its durations and recharges still move once a round.
 */
export async function fitExtraTurns(combatant: Combatant): Promise<void> {
  const { combat, actor, actorId, tokenId, sceneId, hidden } = combatant;
  const system: object | undefined = actor?.system;
  if (!combat || !(system instanceof RiftCreatureData)) return;
  if (!combat.combatants.has(combatant.id ?? "") || isExtra(combatant, combat)) return;
  const ids = extraIds(combatant);
  for (const _id of ids.slice(0, system.allExtraTurns)) {
    await createOnce(
      () => combat.combatants.get(_id),
      () => combat.createEmbeddedDocuments("Combatant", [{ _id, actorId, tokenId, sceneId, hidden }], { keepId: true }),
    );
  }
  for (const id of ids.slice(system.allExtraTurns)) await deleteOnce(() => combat.combatants.get(id));
}

/** For when the GM changes the number or the Papel during a fight, on the creature or on the actor that it copies. */
export async function refitExtraTurns(actor: Actor.Implementation): Promise<void> {
  for (const combatant of [actor, ...copiesOf(actor)].flatMap(combatantsOf)) await fitExtraTurns(combatant);
}

/** For when the house rules change, since they give a Boss its turns. */
export async function refitAllExtraTurns(): Promise<void> {
  for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
    await fitExtraTurns(combatant);
  }
}

/** Hiding or showing one of a creature's places does the same to the others, which would give it away. */
export async function hideTurnsAlike(changed: Combatant): Promise<void> {
  const { combat, hidden } = changed;
  const places = combat?.combatants.filter((one) => one.actor === changed.actor) ?? [];
  if (!combat || !places.some((one) => isExtra(one, combat))) return;
  const updates = places.filter((one) => one.hidden !== hidden).map(({ id }) => ({ _id: id, hidden }));
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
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
