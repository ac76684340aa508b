import { rift } from "../../rules/index.ts";
import { group, integer, list, text, type ValuesOf } from "../fields.ts";
import { addendsField, totalOf } from "./addends.ts";

const schema = () => ({ pair: list(text()), addends: addendsField(), edge: text("normal"), faces: list(integer()) });

/** One roll of 3d6, as any card stores it. Its score follows from these alone, whatever the house rules become. */
export type RiftRoll = ValuesOf<ReturnType<typeof schema>>;

export const riftRollField = () => group(schema());

export function flatRollOf({ addends, edge }: Pick<RiftRoll, "addends" | "edge">): rift.FlatRoll {
  return { bonus: totalOf(addends), ...rift.edgeSources(rift.EDGES.find((known) => known === edge) ?? "normal") };
}

export function scoreOf(roll: RiftRoll): rift.RollResult {
  return rift.resolveRoll(flatRollOf(roll), roll.faces);
}
