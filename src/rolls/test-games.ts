import { Refusal } from "../platform/refusal.ts";
import { luaGame } from "./lua-test.ts";
import { riftGame } from "./rift-test.ts";
import type { TestGame } from "./test-game.ts";

export function testGame(id: string): TestGame {
  return id === "lua" ? luaGame : riftGame;
}

export function gamePlayedBy(actor: Actor.Implementation): TestGame {
  const found = [riftGame, luaGame].find((one) => one.plays(actor));
  if (!found) throw new Refusal("FL.Test.Refusal.cannotRoll", { name: actor.name });
  return found;
}
