import { SYSTEM_ID } from "./system.ts";

export type GameId = "rift" | "lua";

declare global {
  interface SettingConfig {
    "fratura-e-lua.game": string;
  }
}

export function currentGame(): GameId {
  return game.settings.get(SYSTEM_ID, "game") === "lua" ? "lua" : "rift";
}

export function isGameChosen(): boolean {
  return game.settings.get(SYSTEM_ID, "game") !== "";
}

const TYPES_OF_ONE_GAME: Readonly<Record<string, GameId>> = {
  riftCharacter: "rift",
  riftCreature: "rift",
  trait: "rift",
  riftWeapon: "rift",
  riftAbility: "rift",
  luaCharacter: "lua",
  luaNpc: "lua",
  luaClass: "lua",
  technique: "lua",
  luaWeapon: "lua",
};

/** The game that a document type belongs to. One that serves both, such as a clock or a consumable, takes the world's. */
export function gameOf(type: string): GameId {
  return TYPES_OF_ONE_GAME[type] ?? currentGame();
}

export function isForBothGames(type: string): boolean {
  return !(type in TYPES_OF_ONE_GAME);
}

/** Every type stays registered, so that switching games loses nothing. This only filters what is offered. */
export function isOffered(type: string): boolean {
  return type !== "base" && gameOf(type) === currentGame();
}

export function registerGameChoice(): void {
  game.settings.register(SYSTEM_ID, "game", {
    name: "FL.Setting.game.name",
    hint: "FL.Setting.game.hint",
    scope: "world",
    config: true,
    type: String,
    choices: { "": "FL.Setting.game.unchosen", rift: "FL.Game.rift", lua: "FL.Game.lua" },
    default: "",
    onChange: () => void ui.compendium?.render(),
  });
}
