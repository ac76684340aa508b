/** Actors as the lab's fighters, with all that they carry and know. It loads none of the lab. */
import { isDefeated } from "../data/actor/defeat.ts";
import {
  type FighterData,
  type LuaFighterData,
  luaFighterOf,
  type RiftFighterData,
  riftFighterOf,
} from "../data/actor/fighter.ts";
import { conditionsOf } from "../data/actor/in-play.ts";
import { passiveModifiersOf } from "../data/actor/passives.ts";
import { RiftCreatureData } from "../data/actor/rift-creature.ts";
import type { ConditionData } from "../data/item/condition.ts";
import { ConsumableData } from "../data/item/consumable.ts";
import { RiftAbilityData } from "../data/item/rift-ability.ts";
import { TechniqueData } from "../data/item/technique.ts";
import { itemsOf } from "../data/items-of.ts";
import { houseRules, underRules } from "../platform/house-rules.ts";
import { sceneSetup } from "../platform/scene.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { sum } from "../rules/common/numbers.ts";
import { type abilities, durations, type HouseRules, lua, rift, type Sum } from "../rules/index.ts";
import type * as lab from "../rules/lab/setup.ts";
import { canReactWith, movesOf } from "./rift-weapons.ts";

type Actor = Actor.Implementation;

export interface FighterOptions {
  /** Whether they start as after a rest, which leaves their conditions on. Otherwise they start as they are now. */
  rested?: boolean;
  /** Whether a character of Dungeon Rift adds their best Traço to every attack. */
  withTraits?: boolean;
}

export type TeamActors = Record<lab.Team, { actor: Actor; name: string }[]>;

/** An actor's numbers without its conditions and passives, which come and go in a fight. */
class Lasting {
  readonly modifiers: durations.Modifier[];
  readonly #passing: durations.Modifier[];

  constructor({ parent: actor, modifiers }: FighterData) {
    this.#passing = [...conditionsOf(actor).flatMap((one) => one.activeModifiers), ...passiveModifiersOf(actor)];
    this.modifiers = [...modifiers];
    for (const passing of this.#passing) {
      const place = this.modifiers.findIndex((one) => JSON.stringify(one) === JSON.stringify(passing));
      if (place >= 0) this.modifiers.splice(place, 1);
    }
  }

  total({ addends }: Sum, target: durations.ModifierTarget, key = ""): number {
    return sum(addends.map(({ value }) => value)) - durations.modifierTotal(this.#passing, target, key);
  }
}

function startingCondition({ spec, activeModifiers, duration, payer }: ConditionData): lab.StartingCondition {
  const modifiers = activeModifiers.map(({ target, key, value }) => ({ target, key, formula: String(value) }));
  return { ...spec, text: "", modifiers, filled: duration.filled, ...(payer && { payer }) };
}

/** A full resource is left out, so that it stays full under rules that give it another maximum. */
function stateOf(data: FighterData, rested: boolean): lab.StartingState {
  const { parent: actor, vidaPool: vida } = data;
  const conditions = conditionsOf(actor)
    .filter(({ parent }) => !parent.getFlag(SYSTEM_ID, "summons"))
    .map(startingCondition);
  const vitals = luaFighterOf(actor)?.vitals;
  if (rested) return { conditions };
  return {
    conditions,
    spent: foundry.utils.deepClone(data.spent),
    ...(vida.value < vida.max && { vida: vida.value }),
    ...(isDefeated(actor) && { vida: 0 }),
    ...(vitals && { dyingTurns: vitals.dyingTurns, dead: vitals.dead }),
    ...(vitals && vitals.energia < vitals.maxEnergia && { energia: vitals.energia }),
  };
}

/** What an opponent carries is its loot, so only characters use theirs. */
function consumablesFor({ parent: actor }: FighterData): abilities.Ability[] {
  if (actor.type !== "riftCharacter" && actor.type !== "luaCharacter") return [];
  return itemsOf(actor, ConsumableData).flatMap(({ ability, usesLeft: uses }) =>
    uses > 0 ? { ...ability, uses } : [],
  );
}

function riftAbilitiesOf(data: RiftFighterData): lab.RiftAbility[] {
  return movesOf(data).map((move) => {
    const { item, pair, isHealingTest } = move;
    const system: object | undefined = item?.system;
    const ability = system instanceof RiftAbilityData ? system.writtenAbility : move.ability;
    return { id: item?.id ?? "", ability, pair, isHealingTest, parries: ability.attack && canReactWith(move) };
  });
}

function riftFighter(data: RiftFighterData, name: string, options: FighterOptions): lab.RiftFighter {
  const lasting = new Lasting(data);
  const { modifiers } = lasting;
  const now = stateOf(data, options.rested ?? false);
  const common = {
    name,
    id: data.parent.uuid,
    modifiers,
    abilities: riftAbilitiesOf(data),
    consumables: consumablesFor(data),
    now,
  };
  const vida = lasting.total(data.maxVida, "maxVida");
  if (data instanceof RiftCreatureData) {
    const { creature, damage, extraTurns } = data;
    const followsRules = data.baseVida === null && vida === data.stats.vida.total;
    return { kind: "creature", ...creature, damage, extraTurns, ...common, ...(!followsRules && { vida }) };
  }
  const attributes = { ...data.attributes };
  for (const id of rift.ATTRIBUTES) attributes[id] = lasting.total(data.attributeSum(id), "attribute", id);
  const trait = options.withTraits ? Math.max(0, ...data.traits.map(({ bonus }) => bonus)) : 0;
  return { kind: "character", rank: data.playedRank, attributes, vida, ...common, ...(trait > 0 && { trait }) };
}

function luaFighter(data: LuaFighterData, name: string, { rested = false }: FighterOptions): lab.LuaFighter {
  const { weapons, regenerates, diesAtZero } = data;
  const lasting = new Lasting(data);
  const user = { ...data.learner, energia: Infinity, weapons: lua.unlockingWeapons(weapons) };
  const known = itemsOf(data.parent, TechniqueData).map(({ technique, parent }) => ({
    ...technique,
    id: parent.id ?? "",
    description: "",
  }));
  const techniques = known.filter((technique) => lua.lacksToUse(technique, user).length === 0);
  return {
    ...foundry.utils.deepClone(data.skilled),
    ...{ name, id: data.parent.uuid, weapons, regenerates, diesAtZero, techniques },
    locked: known.filter((technique) => !techniques.includes(technique)).map((technique) => technique.name),
    attributes: lua.byAttribute((id) => lasting.total(data.attributeSum(id), "attribute", id)),
    modifiers: lasting.modifiers,
    vida: lasting.total(data.maxVida, "maxVida"),
    energia: lasting.total(data.maxEnergia, "maxEnergia"),
    defesaTotal: lasting.total(data.defesaTotal, "defesaTotal"),
    consumables: consumablesFor(data),
    now: stateOf(data, rested),
  };
}

/** Null for an actor that does not fight, such as a clock. */
export function labFighterOf(actor: Actor, options: FighterOptions & { name?: string } = {}): lab.Fighter | null {
  const [inRift, inLua, name] = [riftFighterOf(actor), luaFighterOf(actor), options.name ?? actor.name];
  return inRift ? riftFighter(inRift, name, options) : inLua && luaFighter(inLua, name, options);
}

/** Actors of the other game are left out. Maximums, Ranks and defences follow `house`, as their sheets would. */
export function labEncounterOf(
  game: lab.Game,
  sides: TeamActors,
  { house = houseRules(), sceneRank, ...options }: FighterOptions & { house?: HouseRules; sceneRank?: string } = {},
): lab.Encounter {
  function both<Data, Fighter>(
    dataOf: (actor: Actor) => Data | null,
    convert: (data: Data, name: string, options: FighterOptions) => Fighter,
  ): lab.Sides<Fighter> {
    const side = (team: lab.Team): Fighter[] =>
      sides[team].flatMap(({ actor, name }) => {
        const data = dataOf(actor);
        return data ? [convert(data, name, options)] : [];
      });
    return underRules(house, () => ({ party: side("party"), foes: side("foes") }));
  }
  if (game === "lua") return { game, ...both(luaFighterOf, luaFighter) };
  const rank = sceneRank ?? (options.rested ? "" : sceneSetup().rank);
  return { game, ...both(riftFighterOf, riftFighter), ...(rank && { sceneRank: rank }) };
}
