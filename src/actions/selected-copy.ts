import { copiesOf } from "../data/actor/in-play.ts";
import { selectedActors } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";
import { currentScene } from "../platform/scene.ts";

/**
 * The copy of a world actor that a macro acts for: the selected one, the one whose turn it is, or the only one on the
 * scene. With none on the scene, it is the actor itself.
 */
export function selectedCopy(model: Actor.Implementation): Actor.Implementation {
  const copies = copiesOf(model).filter(({ token, isOwner }) => isOwner && token?.parent === currentScene());
  const inTurn = game.combat?.started ? game.combat.combatant?.actor : null;
  const chosen = [...selectedActors(), inTurn].find((actor) => actor && copies.includes(actor));
  if (!chosen && copies.length > 1) throw new Refusal("FL.Group.Refusal.selectCopy", { name: model.name });
  return chosen ?? copies[0] ?? model;
}
