import { createCharacter } from "../actions/lua/create-character.ts";
import { fillOpponent } from "../actions/lua/fill-opponent.ts";
import { levelUp } from "../actions/lua/level-up.ts";
import { type ActorOrUuid, dataFrom } from "../actions/macro-arguments.ts";
import { LuaCharacterData } from "../data/actor/lua-character.ts";
import { LuaNpcData } from "../data/actor/lua-npc.ts";
import { addToApi } from "../platform/api.ts";

/** L19: what a Domador senses depends on other documents than its own. */
const COMPANION_HOOKS = [
  "updateActor",
  "deleteActor",
  "createToken",
  "updateToken",
  "deleteToken",
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "deleteCombatant",
  "updateScene",
  "canvasReady",
] as const;

function redrawBonds(): void {
  for (const app of foundry.applications.instances.values()) {
    const system: unknown = app instanceof foundry.applications.sheets.ActorSheetV2 && app.actor.system;
    if (system instanceof LuaCharacterData && system.companion.uuid) void app.render();
  }
}

function characterFrom(actor: ActorOrUuid): LuaCharacterData {
  return dataFrom(actor, ({ system }) => (system instanceof LuaCharacterData ? system : null));
}

function opponentFrom(actor: ActorOrUuid): LuaNpcData {
  return dataFrom(actor, ({ system }) => (system instanceof LuaNpcData ? system : null));
}

export function registerLua(): void {
  for (const hook of COMPANION_HOOKS) Hooks.on(hook, redrawBonds);
  addToApi({
    characters: {
      async create(actor: ActorOrUuid): Promise<boolean> {
        return createCharacter(characterFrom(actor));
      },
      async levelUp(actor: ActorOrUuid): Promise<boolean> {
        return levelUp(characterFrom(actor));
      },
      async fillOpponent(actor: ActorOrUuid, { className = "", level = 1, weaponName = "" } = {}) {
        await fillOpponent(opponentFrom(actor), { className, level, weaponName });
      },
    },
  });
}
