/** Who is out of the fight. Foundry marks them with its defeated status, which it draws as a skull. */
import { rift } from "../../rules/index.ts";
import { luaFighterOf, riftFighterOf } from "./fighter.ts";

export function hasSkull(actor: Actor.Implementation): boolean {
  return actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
}

/** What the actor's own data says: 0 Vida in Dungeon Rift (R20), and death in A Dança da Lua (L27). */
export function isDefeatedByRules(actor: Actor.Implementation): boolean {
  const vida = riftFighterOf(actor)?.vidaPool.value;
  return vida === undefined ? Boolean(luaFighterOf(actor)?.dead) : rift.isDefeated(vida);
}

/** In Dungeon Rift the skull is enough, as on a foe who has fled with Vida to spare. */
export function isDefeated(actor: Actor.Implementation): boolean {
  return hasSkull(actor) || isDefeatedByRules(actor);
}
