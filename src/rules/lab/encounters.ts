import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import type { HouseRules } from "../house/types.ts";
import * as lua from "../lua/index.ts";
import * as rift from "../rift/index.ts";
import { middleOf, pricedAttack, SPARRING, sparringSkills } from "./lua-tables.ts";
import type { Encounter, LuaFighter, RiftFighter, RunOptions, Setup } from "./setup.ts";
import { simulate } from "./simulation.ts";
import type { Estimate } from "./statistics.ts";

/** Three new characters with 1d8 weapons, against one creature of the last Papel and three of the first. */
export function sampleRiftEncounter(house = DEFAULT_HOUSE_RULES): Encounter {
  const { creation, roles } = house.rift;
  const { rank, vida } = creation;
  const attributes = rift.startingAttributes(house);
  const weapons = [{ pair: ["impeto", "graca"], damage: "1d8" }] as const;
  const creature = (role = ""): RiftFighter => ({
    kind: "creature",
    name: role,
    rank,
    role,
    specialty: "impeto",
    weakness: "encanto",
  });
  return {
    game: "rift",
    party: ["Nara", "Caio", "Iara"].map((name) => ({ kind: "character", name, rank, vida, attributes, weapons })),
    foes: [-1, 0, 0, 0].map((place) => creature(roles.at(place)?.id)),
  };
}

/** A class at a level, with the suggested build, a Dano weapon, and one attack from the middle of each tier. */
export function classFighter(
  { name, points }: Pick<lua.LuaClass, "name" | "points">,
  level: number,
  house = DEFAULT_HOUSE_RULES,
): LuaFighter {
  const { attackSkill, ...numbers } = lua.npcFromClass(points, level, house);
  const priced = house.lua.tiers.map((tier) => pricedAttack(attackSkill, middleOf(tier), numbers.energia, house));
  const techniques = [lua.basicAttack(attackSkill, house), ...priced];
  return { name, ...numbers, defesaTotal: lua.defesaTotal({}, house).total, weapons: SPARRING.weapons, techniques };
}

/** Guerreiro, Mago and Clérigo against Atirador, Ladino and Necromante. */
export function sampleLuaEncounter(level: number, house = DEFAULT_HOUSE_RULES): Encounter {
  const team = (...ids: string[]): LuaFighter[] =>
    lua.DEFAULT_CLASSES.filter(({ id }) => ids.includes(id)).map((one) =>
      classFighter(one, lua.playableLevel(level, house), house),
    );
  return { game: "lua", party: team("guerreiro", "mago", "clerigo"), foes: team("atirador", "ladino", "necromante") };
}

/** Someone who repeats one technique, priced at `percent` of their Energia, and falls back on the Ataque Básico. */
export function sparringFighter(level: number, percent: number, house = DEFAULT_HOUSE_RULES): LuaFighter {
  const resources = lua.maxResources(level, SPARRING.k, house);
  return {
    name: `${percent}%`,
    ...resources,
    ...sparringSkills(level, SPARRING.attribute, house),
    defesaTotal: lua.defesaTotal({}, house).total,
    weapons: SPARRING.weapons,
    techniques: [pricedAttack("luta", percent, resources.energia, house), lua.basicAttack("luta", house)],
  };
}

export const LADDER_ROUNDS = 5;

function ladderSetup(level: number, percent: number, run: RunOptions, house: HouseRules): Setup {
  const attacker = sparringFighter(level, percent, house);
  const foes = [{ ...attacker, techniques: [], diesAtZero: true }];
  return { game: "lua", party: [attacker], foes, ...run, maxRounds: LADDER_ROUNDS };
}

/** The chance that repeating a technique downs an equal target, who only defends, within five rounds. */
export function downChance(
  level: number,
  percent: number,
  run: Pick<RunOptions, "fights" | "seed"> = {},
  house = DEFAULT_HOUSE_RULES,
): Estimate {
  return simulate(ladderSetup(level, percent, run, house), house).wins;
}

/** How often one tier downs its target at one level. */
export interface TierChance {
  level: number;
  tier: string;
  percent: number;
  down: Estimate;
}

export type LadderFight = Omit<TierChance, "down"> & { setup: Setup };

/** The fights of the authors' tier ladder: each tier, at the middle of its band, at levels 1, 10 and the last. */
export function ladderFights(
  run: Pick<RunOptions, "fights" | "seed"> = {},
  house = DEFAULT_HOUSE_RULES,
): LadderFight[] {
  const levels = new Set([1, 10, house.lua.maxLevel].map((level) => lua.playableLevel(level, house)));
  return [...levels].flatMap((level) =>
    house.lua.tiers.map((tier) => {
      const percent = middleOf(tier);
      return { level, tier: tier.id, percent, setup: ladderSetup(level, percent, run, house) };
    }),
  );
}

export function tierLadder(run: Pick<RunOptions, "fights" | "seed"> = {}, house = DEFAULT_HOUSE_RULES): TierChance[] {
  return ladderFights(run, house).map(({ setup, ...rung }) => ({ ...rung, down: simulate(setup, house).wins }));
}
