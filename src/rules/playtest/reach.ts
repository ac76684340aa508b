/** Says of each changed setting whether a replay can follow it, and why not. */
import { valueAt } from "../house/edit.ts";
import type { HouseRules } from "../house/types.ts";

/** Each is translated as `FL.Playtest.why.<code>`. */
export type Why = "dice" | "zero" | "amounts" | "outside" | "sheets" | "choices" | "map" | "unknown";

/** Null where the replay follows the change. */
export interface Reach {
  rolls: Why | null;
  fights: Why | null;
}

/** A setting goes by the first line that has its path, or a group that it is in. */
const LINES: [Reach, string][] = [
  [{ rolls: null, fights: null }, "rift.dice.tripleSize rift.dice.tripleFrom rift.dice.tripleKeptOnly"],
  [{ rolls: "dice", fights: null }, "rift.dice lua.combatSkills lua.commonSkills lua.rescue.skill"],
  [
    { rolls: null, fights: "outside" },
    "rift.helpBonus rift.creature.specialtyDifficulty rift.creature.weaknessDifficulty",
  ],
  [
    { rolls: null, fights: null },
    `rift.difficulties rift.repeatCap
     rift.loneTripleWins rift.roles rift.creature.base rift.creature.specialty rift.creature.weakness
     rift.creature.perRank lua.attackerWinsTies lua.halveVontade lua.weapon.buff lua.clash.weaponAfter
     lua.rescue.difficulty`,
  ],
  [{ rolls: "map", fights: "map" }, "rift.ranges rift.creature.range"],
  [
    { rolls: "choices", fights: "choices" },
    "rift.onlyGmVoids rift.failureLimit lua.blindDefence lua.rescue.retryNeedsGm lua.graveWoundPercent",
  ],
  [{ rolls: "choices", fights: null }, "rift.creature.reaction rift.unarmed.pair"],
  [
    { rolls: "amounts", fights: null },
    `rift.tripleMultiplier rift.creature rift.unarmed rift.initiative rift.abilities lua.resources lua.defesaBase
     lua.initiative lua.clash lua.regeneration lua.deathWindow lua.rescue lua.weapon.addsToFlat lua.abilities`,
  ],
  [
    { rolls: "sheets", fights: "sheets" },
    `rift.ranks rift.creation rift.rankUp rift.currencies lua.currencies lua.maxLevel lua.potes lua.firstLevelTrains
     lua.attributeEvery lua.raiseOneAttribute lua.pointBuy lua.classPoints lua.basicAttack lua.tiers lua.conversion
     lua.domador lua.weapon.dano lua.axes`,
  ],
];

/** A card leaves out an addend of 0, so rolls made while one of these was 0 do not show where it would apply. */
const LEFT_OUT_AT_ZERO = [
  ...["rift.helpBonus", "rift.creature.specialty", "rift.creature.weakness", "rift.creature.perRank"],
  ...["rift.repeatCap", "rift.creature.base", "lua.weapon.buff"],
];

export function reachOf(path: string, played: HouseRules): Reach {
  const has = (paths: string): boolean => paths.split(/\s+/).some((one) => `${path}.`.startsWith(`${one}.`));
  const [reach] = LINES.find(([, paths]) => has(paths)) ?? [{ rolls: "unknown", fights: "unknown" } as const];
  return LEFT_OUT_AT_ZERO.includes(path) && valueAt(played, path) === 0 ? { ...reach, rolls: "zero" } : reach;
}
