import type { HouseOverrides } from "./types.ts";

/**
 * Our own [H] numbers, tuned in the lab so that they make a game. A new world starts with them, and the defaults stay as
 * they are for the worlds that already play by them. `test/play/preset.test.ts` holds the odds that they must give.
 */
export const PRESET: HouseOverrides = {
  rift: {
    // A creature's rolls do not grow with its Rank, so attribute points would make each Rank easier than the last.
    rankUp: { vida: 3, attributePoints: 0 },
    creature: { base: 4, perRank: 1, vidaPercentPerRank: 30, damagePerRank: 0, damagePercentPerRank: 24, bossTurns: 1 },
    roles: [
      { id: "minion", roll: -1, vida: 4, damage: "1d4" },
      { id: "standard", roll: 0, vida: 10, damage: "1d8" },
      { id: "elite", roll: 1, vida: 18, damage: "2d6" },
      { id: "boss", roll: 1, vida: 26, damage: "3d6 + 2" },
    ],
  },
};
