import { luaFighterOf } from "../../data/actor/fighter.ts";
import { combatOf, presentTokensOf, tokensOf } from "../../data/actor/in-play.ts";
import { requireGM } from "../../platform/refusal.ts";
import { currentScene } from "../../platform/scene.ts";

type Actor = Actor.Implementation;

/** The fallen and everyone in sight on their scene or, with no token to go by, the players' characters. */
function combatantsToAdd(fallen: Actor, scene: Scene.Implementation | null): Combatant.CreateData[] {
  const isAlive = (actor: Actor | null): boolean => luaFighterOf(actor)?.dead === false;
  if (!scene) {
    const party = game.actors.filter((actor) => actor === fallen || (actor.hasPlayerOwner && isAlive(actor)));
    return party.map(({ id }) => ({ actorId: id }));
  }
  return scene.tokens
    .filter(({ actor, hidden }) => actor === fallen || (!hidden && isAlive(actor)))
    .map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
}

/**
 * L27: starts a combat for a fall outside one, because the death window counts turns. An existing encounter is reused.
 */
export async function startTurnOrder(fallen: Actor): Promise<void> {
  requireGM();
  if (combatOf(fallen)) return;
  const token = presentTokensOf(fallen)[0] ?? tokensOf(fallen)[0];
  const stage = token?.parent ?? null;
  const scene = stage ?? currentScene() ?? null;
  const existing = game.combats.find((combat) => combat.active && (!combat.scene || combat.scene === scene));
  const combat = existing ?? (await Combat.create({ scene: stage?.id ?? null, active: true }));
  if (!combat) return;
  const idOf = (one: Combatant.CreateData | Combatant.Implementation): unknown => one.tokenId ?? one.actorId;
  const present = new Set(combat.combatants.map(idOf));
  const joining = combatantsToAdd(fallen, stage)
    .filter((one) => !present.has(idOf(one)))
    .filter((one) => !combat.started || idOf(one) === (token ?? fallen).id);
  await combat.createEmbeddedDocuments("Combatant", joining);
  await combat.rollAll();
  if (!combat.started) await combat.startCombat();
}
