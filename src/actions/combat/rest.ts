import { pickActors } from "../../apps/combat/pick-actors.ts";
import { post } from "../../chat/post.ts";
import type { Being } from "../../data/actor/being.ts";
import { RestCard } from "../../data/message/rest.ts";
import { requireGM } from "../../platform/refusal.ts";
import { candidatesFor, targetOf, tokenOf } from "../exchange/targets.ts";

/** R20: restores all Vida and Energia. With nobody named it asks who rests, starting from the players' characters. */
export async function grantRest(beings?: readonly Being[]): Promise<RestCard | null> {
  requireGM();
  const resting =
    beings?.map((being) => ({ being, token: tokenOf(being) })) ??
    (await pickActors(candidatesFor(null), { purpose: "rest", preselect: ({ being }) => being.parent.hasPlayerOwner }));
  return resting?.length ? post(RestCard, { targets: resting.map(targetOf) }) : null;
}
