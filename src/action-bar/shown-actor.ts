/** Decides whose actions the bar shows. */
import { type FighterData, fighterOf } from "../data/actor/fighter.ts";
import { groupOf } from "../data/actor/groups.ts";
import { isHidden } from "../data/actor/secrets.ts";
import { isOffered } from "../platform/game-choice.ts";
import { currentScene } from "../platform/scene.ts";
import { canAct } from "../rolls/availability.ts";

type Actor = Actor.Implementation;

/** The combatant whose turn it is, if this user may end that turn. */
export function ownCombatant(): Combatant.Implementation | undefined {
  const combatant = game.combat?.started ? game.combat.combatant : undefined;
  return combatant?.isOwner ? combatant : undefined;
}

/** On a group's turn, its first member that can act. One in hiding comes after those in sight. */
function actorInTurn(): Actor | null {
  const current = ownCombatant();
  if (!current) return null;
  const standing = groupOf(current).flatMap(({ actor, isDefeated }) => (!isDefeated && fighterOf(actor)) || []);
  const able = standing.filter(canAct);
  return (able.find(({ parent }) => !isHidden(parent)) ?? able[0] ?? standing[0])?.parent ?? current.actor;
}

/** A player's assigned character or, with none in this world's game, the first token that they own. */
function ownCharacter(): (Actor | null)[] {
  const tokens = game.user.isGM ? [] : (currentScene()?.tokens.contents ?? []);
  const { character } = game.user;
  return [character && isOffered(character.type) ? character : null, ...tokens.map(({ actor }) => actor)];
}

/** `followsTurn` puts the turn before the selection, as when the turn has changed since a token was last selected. */
export function shownFighter(followsTurn: boolean): FighterData | null {
  const selected = (canvas.ready ? (canvas.tokens?.controlled ?? []) : []).map(({ actor }) => actor);
  const first = followsTurn ? [actorInTurn(), ...selected] : [...selected, actorInTurn()];
  return fighterOf([...first, ...ownCharacter()].find((actor) => actor?.isOwner && fighterOf(actor)));
}
