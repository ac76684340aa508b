/** The conditions that a token's HUD offers. Neither game has a fixed list, so it is gathered from the items at hand. */
import { currentGame, isOffered } from "../../platform/game-choice.ts";
import { systemPack } from "../../platform/packs.ts";
import type { durations } from "../../rules/index.ts";
import { abilityOf } from "../ability-fields.ts";
import { ConditionData } from "../item/condition.ts";
import { WORLD_PACK } from "../item/technique-library.ts";
import { statusIdOf } from "./statuses.ts";

export interface KnownCondition {
  spec: durations.ConditionSpec;
  img: string;
}

/** A stance, or a condition whose value is its ability's own roll, makes sense only when that ability is used. */
function standsAlone({ stance, modifiers, perTurn }: durations.ConditionSpec): boolean {
  return !stance && !JSON.stringify([modifiers, perTurn]).includes("@");
}

/** L17: in A Dança da Lua a condition belongs to the ability that names it. */
function conditionsIn(item: Item.Implementation): durations.ConditionSpec[] {
  const system: object = item.system;
  if (system instanceof ConditionData) return [system.spec];
  const ability = abilityOf(item);
  if (!ability || ability.activation === "stance" || ability.activation === "passive") return [];
  return ability.effects
    .flatMap((effect) => (effect.type === "condition" ? effect.condition : []))
    .filter((spec) => spec.name && standsAlone(spec));
}

/** By status id. Of two with one name, the world's own comes before a compendium's. */
export async function knownConditions(): Promise<Map<string, KnownCondition>> {
  const sources =
    currentGame() === "rift"
      ? [systemPack("rift-conditions")]
      : [game.packs.get(WORLD_PACK), systemPack("lua-techniques")];
  const packs = sources.flatMap((pack) => (pack?.visible ? [pack] : []));
  const packed: object[] = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const own = game.items.filter(({ type, visible }) => visible && isOffered(type));
  const known = new Map<string, KnownCondition>();
  for (const item of [...own, ...packed.filter((document) => document instanceof Item)]) {
    for (const spec of conditionsIn(item)) {
      const id = statusIdOf(spec.name);
      if (!known.has(id)) known.set(id, { spec, img: item.img ?? "" });
    }
  }
  return known;
}
