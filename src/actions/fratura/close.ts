import type { FraturaData } from "../../data/actor/fratura.ts";
import { lootOn } from "../../data/actor/lots.ts";
import { partyMembers } from "../../data/actor/parties.ts";
import { offerReward } from "../inventory/reward.ts";
import { requireInWorld, runOnlyClocks } from "./play.ts";

export function hasLoot({ parent }: FraturaData): boolean {
  return lootOn(parent).length > 0;
}

/** The loot moves to the reward card, so it is given once however often the Fratura is closed. */
export async function offerLoot(
  fratura: FraturaData,
  { skipDialog = false } = {},
): Promise<ChatMessage.Implementation | null> {
  requireInWorld(fratura);
  if (!hasLoot(fratura)) return null;
  const { parent } = fratura;
  return offerReward({ title: parent.name, from: [parent], recipients: partyMembers() }, { skipDialog });
}

/** Stops its Time clocks, and offers its loot to the party. Resolves to the reward card, if one is posted. */
export async function closeFratura(
  fratura: FraturaData,
  options: { skipDialog?: boolean } = {},
): Promise<ChatMessage.Implementation | null> {
  requireInWorld(fratura);
  await fratura.parent.update({ system: { closed: true } });
  await runOnlyClocks(fratura, []);
  return offerLoot(fratura, options);
}
