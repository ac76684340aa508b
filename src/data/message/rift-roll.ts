import { rift } from "../../rules/index.ts";
import { flag, group, integer, list, text, type ValuesOf } from "../fields.ts";
import { addendsField, totalOf } from "./addends.ts";

/** A card of format 1 stores no dice. It was rolled with these initial values, so they must never change. */
const diceSchema = () => ({
  count: integer(3),
  sides: integer(6),
  extra: integer(1),
  tripleSize: integer(3),
  tripleFrom: integer(1),
  tripleKeptOnly: flag(true),
});

const schema = () => ({
  pair: list(text()),
  addends: addendsField(),
  edge: text("normal"),
  dice: group(diceSchema()),
  faces: list(integer()),
});

/** The roll of one test, as any card stores it. Its score follows from these alone, whatever the house rules become. */
export type RiftRoll = ValuesOf<ReturnType<typeof schema>>;

export const riftRollField = () => group(schema());

export function flatRollOf({ addends, edge, dice }: Pick<RiftRoll, "addends" | "edge" | "dice">): rift.FlatRoll {
  return { bonus: totalOf(addends), dice, ...rift.edgeSources(rift.EDGES.find((known) => known === edge) ?? "normal") };
}

export function scoreOf(roll: RiftRoll): rift.RollResult {
  return rift.resolveRoll(flatRollOf(roll), roll.faces);
}
