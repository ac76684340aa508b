import { post } from "../../cards/post.ts";
import type { FighterData } from "../../data/actor/fighter.ts";
import { RestCard } from "../../data/message/rest.ts";
import { pickActors } from "../../dialogs/pick-actors.ts";
import { requireGM } from "../../platform/refusal.ts";
import { candidatesFor, targetOf, tokenOf } from "../../rolls/targets.ts";

/** R20: restores all Vida and Energia. With nobody named it asks who rests, starting from the players' characters. */
export async function grantRest(fighters?: readonly FighterData[]): Promise<RestCard | null> {
  requireGM();
  const resting =
    fighters?.map((fighter) => ({ fighter, token: tokenOf(fighter) })) ??
    (await pickActors(candidatesFor(null), {
      purpose: "rest",
      preselect: ({ fighter }) => fighter.parent.hasPlayerOwner,
    }));
  return resting?.length ? post(RestCard, { targets: resting.map(targetOf) }) : null;
}
