import type { LuaAttribute } from "../common/terms.ts";
import type { Entry, HouseRules, SkillEntry } from "./types.ts";

const entries = (...ids: string[]): Entry[] => ids.map((id) => ({ id }));
const skills = (attribute: LuaAttribute, ...ids: string[]): SkillEntry[] => ids.map((id) => ({ id, attribute }));

const ABILITIES = { userIsAlly: true, drainCountsExcess: false, lastTurnCounts: true };

function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** The least and the most of each number of a test's dice. Within these, the ways to roll are counted exactly. */
export const DICE_LIMITS = {
  count: [1, 6],
  sides: [2, 20],
  extra: [0, 3],
  tripleSize: [1, 9],
  tripleFrom: [1, 20],
} as const;

/** The catalog says which of these values are the authors' and which are ours. */
export const DEFAULT_HOUSE_RULES = deepFreeze<HouseRules>({
  rift: {
    ranks: entries("E", "D", "C", "B", "A", "S"),
    creation: { rank: "E", spread: [4, 3, 2, 1, 0], traits: 2, traitBonus: 2, vida: 20 },
    rankUp: { vida: 6, damage: 1, attributePoints: 1, traitPoints: 0.5, newTraits: 0.5 },
    currencies: entries("moedas"),
    dice: { count: 3, sides: 6, extra: 1, tripleSize: 3, tripleFrom: 1, tripleKeptOnly: true },
    repeatCap: 2,
    tripleMultiplier: 2,
    difficulties: [0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30],
    onlyGmVoids: true,
    helpBonus: 2,
    failureLimit: 3,
    loneTripleWins: true,
    creature: {
      base: 5,
      specialty: 2,
      weakness: 2,
      perRank: 3,
      vidaPercentPerRank: 20,
      damagePerRank: 1,
      damagePercentPerRank: 0,
      bossTurns: 0,
      range: "adjacente",
      reaction: "graca",
      specialtyDifficulty: 2,
      weaknessDifficulty: 2,
    },
    roles: [
      { id: "minion", roll: -2, vida: 5, damage: "1d4" },
      { id: "standard", roll: 0, vida: 15, damage: "1d6" },
      { id: "elite", roll: 1, vida: 30, damage: "1d8" },
      { id: "boss", roll: 2, vida: 60, damage: "2d6" },
    ],
    unarmed: { pair: ["impeto", "impeto"], damage: "1d4" },
    initiative: ["graca", "astucia"],
    ranges: [
      { id: "adjacente", squares: 1 },
      { id: "estendido", squares: 3 },
      { id: "curto", squares: 6 },
      { id: "medio", squares: 12 },
      { id: "longo", squares: 24 },
    ],
    abilities: { ...ABILITIES },
  },
  lua: {
    combatSkills: {
      magia: "intelecto",
      luta: "forca",
      pontaria: "agilidade",
      fortitude: "vigor",
      reflexos: "agilidade",
    },
    commonSkills: [
      ...skills("agilidade", "acrobacia", "crime", "furtividade"),
      ...skills("forca", "atletismo"),
      ...skills(
        "intelecto",
        "ciencias",
        "investigacao",
        "medicina",
        "ocultismo",
        "profissao",
        "sobrevivencia",
        "tatica",
      ),
      ...skills("presenca", "adestramento", "artes", "diplomacia", "enganacao", "intimidacao", "intuicao"),
      ...skills("presenca", "percepcao", "vontade"),
    ],
    attackerWinsTies: true,
    halveVontade: true,
    maxLevel: 30,
    potes: { attack: 3, defence: 3, common: 6 },
    firstLevelTrains: true,
    attributeEvery: 5,
    raiseOneAttribute: true,
    pointBuy: { start: 1, points: 4, max: 3, drops: 1 },
    classPoints: { total: 3, defence: 1 },
    resources: {
      base: 100,
      vidaPerLevel: 10,
      vidaPerK: 2,
      energiaPerLevel: 10,
      energiaPerK: 1,
      attributeLevelBonus: 3,
    },
    basicAttack: "1d4",
    tiers: [
      { id: "normal", min: 2, max: 3 },
      { id: "forte", min: 6, max: 10 },
      { id: "especial", min: 12, max: 16 },
      { id: "ultimate", min: 20, max: 30 },
    ],
    conversion: { kit: { die: 4, energia: 2 }, free: { die: 4, energia: 2 } },
    domador: { dice: "2d4", skill: "luta" },
    initiative: "1d20",
    blindDefence: true,
    defesaBase: 10,
    clash: { factor: 1.5, weaponAfter: true, subtractDefesa: true },
    regeneration: { vida: "2d6", energia: "1d4" },
    deathWindow: 3,
    rescue: { skill: "medicina", difficulty: 15, vida: 1, retryNeedsGm: false },
    weapon: { dano: "3d4", buff: 2, addsToFlat: true },
    graveWoundPercent: 50,
    currencies: entries("moedas"),
    axes: entries("classe", "espectral", "superior", "elemento"),
    abilities: {
      ...ABILITIES,
      costPerHit: false,
      defesaPerHit: false,
      defesaStopsDirect: false,
      reactionAlsoDefends: false,
    },
  },
});
