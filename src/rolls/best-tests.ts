/** The tests that an actor is best at, with its gear and conditions counted. */
import { type LuaFighterData, luaFighterOf, type RiftFighterData, riftFighterOf } from "../data/actor/fighter.ts";
import { houseRules } from "../platform/house-rules.ts";
import { expectation } from "../rules/dice/distribution.ts";
import { lua, rift } from "../rules/index.ts";
import { plainFighter } from "./rift-roll.ts";
import type { PairOrSkill } from "./test-game.ts";

export interface GoodTest {
  formula: PairOrSkill;
  /** Blank in Dungeon Rift, where every test rolls the same dice. */
  dice: string;
  bonus: number;
}

function riftTests(data: RiftFighterData): GoodTest[] {
  const fighter = plainFighter(data);
  const pairs: rift.OpenPair[] =
    fighter.kind === "creature"
      ? [rift.creatureStats(fighter, houseRules()).attack]
      : rift.ATTRIBUTES.flatMap((first, place) =>
          rift.ATTRIBUTES.slice(place).map((second) => [first, second] as const),
        );
  return pairs
    .map((pair) => ({ formula: pair, dice: "", bonus: rift.prepareRoll(fighter, { pair }, houseRules()).bonus }))
    .sort((a, b) => b.bonus - a.bonus);
}

/** More dice and a larger bonus both help, so skills are compared by their average total. */
function luaTests({ skilled }: LuaFighterData): GoodTest[] {
  return lua
    .skills(houseRules())
    .map(({ id }) => {
      const pool = lua.skillPool(skilled, id, houseRules());
      return { id, pool, average: expectation(lua.poolDistribution(pool), (total) => total) };
    })
    .sort((a, b) => b.average - a.average)
    .map(({ id, pool }) => ({ formula: [id], dice: lua.poolFormula(pool).replace(/kh$/, ""), bonus: pool.bonus }));
}

/** Best first. */
export function bestTestsOf(actor: Actor.Implementation): GoodTest[] {
  const [riftFighter, luaFighter] = [riftFighterOf(actor), luaFighterOf(actor)];
  return riftFighter ? riftTests(riftFighter) : luaFighter ? luaTests(luaFighter) : [];
}
