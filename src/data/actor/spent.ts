/** What a fighter has spent of each ability: its uses, and what is left of its cooldown or recharge. */
import { isOneOf } from "../../rules/common/check.ts";
import { abilities, durations } from "../../rules/index.ts";
import { group, integer, keyed, type ValuesOf } from "../fields.ts";
import type { Receipt } from "../receipts.ts";

const FIELDS = ["uses", "cooldown", "recharge"] as const;

/** It is stored on the actor, by item id, so that one update pays for an ability and counts its use. */
export const spentSchema = () => ({
  spent: keyed(group({ uses: integer(), cooldown: integer(), recharge: integer() })),
});
type Holder = ValuesOf<ReturnType<typeof spentSchema>>;

export function spentOn({ spent }: Holder, itemId: string | null): abilities.Spent {
  return spent[itemId ?? ""] ?? abilities.NOTHING_SPENT;
}

export interface SpentChange {
  /** The differences, for the receipt. */
  amounts: Receipt["amounts"];
  update: Record<string, unknown>;
}

export function spentChange(holder: Holder, next: [itemId: string, spent: abilities.Spent][]): SpentChange {
  const differences = next.flatMap(([id, spent]) =>
    FIELDS.map((field) => [`${field}_${id}`, spent[field] - spentOn(holder, id)[field]]),
  );
  return {
    amounts: Object.fromEntries(differences),
    update: Object.fromEntries(next.map(([id, spent]) => [`system.spent.${id}`, { ...spent }])),
  };
}

/** The update that takes back a receipt's differences, whatever has been spent since. */
export function spentUndo(holder: Holder, { amounts }: Receipt): Record<string, unknown> {
  const changed = Object.keys(holder.spent).filter((id) => `uses_${id}` in amounts);
  const next = changed.map((id): [string, abilities.Spent] => {
    const before = (field: (typeof FIELDS)[number]): number =>
      Math.max(0, spentOn(holder, id)[field] - (amounts[`${field}_${id}`] ?? 0));
    const die = before("recharge");
    const recharge = isOneOf(durations.COUNTER_DICE, die) ? die : 0;
    return [id, { uses: before("uses"), cooldown: before("cooldown"), recharge }];
  });
  return spentChange(holder, next).update;
}
