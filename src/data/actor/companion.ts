/** L19: Elo da Fera. */
import { centreOf } from "../../platform/grid.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { findActor } from "../../platform/lookup.ts";
import { currentScene } from "../../platform/scene.ts";
import { lua } from "../../rules/index.ts";
import { fighterOf } from "./fighter.ts";
import { combatOf } from "./in-play.ts";
import type { LuaCharacterData } from "./lua-character.ts";

export interface CompanionSense {
  name: string;
  img: string | null;
  state: lua.CompanionState;
  /** Null when they are apart and the GM has not said. */
  direction: lua.Direction | null;
  shareScene: boolean;
}

function tokenOf(actor: Actor.Implementation, scene?: Scene.Implementation): TokenDocument.Implementation | undefined {
  return scene?.tokens.find((token) => (actor.token ? token === actor.token : token.actorId === actor.id));
}

function stateOf(actor: Actor.Implementation): lua.CompanionState {
  const pool = fighterOf(actor)?.vidaPool;
  const inCombat = combatOf(actor) !== undefined;
  return lua.companionState({ vida: pool?.value ?? 0, maxVida: pool?.max ?? 0, inCombat }, houseRules());
}

/** All that a Domador knows of the companion, or null if there is none. */
export function senseCompanion({ parent: actor, companion: link }: LuaCharacterData): CompanionSense | null {
  const companion = findActor(link.uuid);
  if (!companion) return null;
  const scene = [currentScene(), game.scenes.active ?? undefined].find((candidate) => tokenOf(actor, candidate));
  const [own, other] = [tokenOf(actor, scene), tokenOf(companion, scene)];
  // An unlinked token bears its own wounds, wherever it stands.
  const body = other ?? game.scenes.contents.flatMap((elsewhere) => tokenOf(companion, elsewhere) ?? [])[0];
  const told = lua.DIRECTIONS.find((direction) => direction === link.direction) ?? null;
  return {
    name: companion.name,
    img: companion.img,
    state: lua.COMPANION_STATES.find((state) => state === link.state) ?? stateOf(body?.actor ?? companion),
    direction: own && other ? lua.companionDirection(centreOf(own), centreOf(other)) : told,
    shareScene: Boolean(own && other),
  };
}
