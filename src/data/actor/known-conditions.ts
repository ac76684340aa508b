/** The conditions that a token's HUD offers. Neither game has a fixed list, so it is gathered from the items at hand. */
import { currentGame, type GameId, isOffered } from "../../platform/game-choice.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { durations } from "../../rules/index.ts";
import { abilityOf } from "../ability-fields.ts";
import { ConditionData } from "../item/condition.ts";
import { WORLD_PACK } from "../item/technique-library.ts";
import { statusIdOf } from "./statuses.ts";

export interface KnownCondition {
  spec: durations.ConditionSpec;
  img: string;
}

const PACKS: Readonly<Record<GameId, string[]>> = {
  rift: [`${SYSTEM_ID}.rift-conditions`],
  lua: [WORLD_PACK, `${SYSTEM_ID}.lua-techniques`],
};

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
  const packs = PACKS[currentGame()].flatMap((id) => game.packs.get(id) ?? []).filter(({ visible }) => visible);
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
