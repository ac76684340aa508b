import { post } from "../../cards/post.ts";
import type { FighterData } from "../../data/actor/fighter.ts";
import { defaultParty } from "../../data/actor/parties.ts";
import { RestCard } from "../../data/message/rest.ts";
import { pickActors } from "../../dialogs/pick-actors.ts";
import { requireGM } from "../../platform/refusal.ts";
import { candidatesFor, targetOf, tokenOf } from "../../rolls/targets.ts";

/** R20: restores all Vida and Energia. With nobody named it asks who rests, starting from the party. */
export async function grantRest(fighters?: readonly FighterData[]): Promise<RestCard | null> {
  requireGM();
  const members = defaultParty()?.members;
  const resting =
    fighters?.map((fighter) => ({ fighter, token: tokenOf(fighter) })) ??
    (await pickActors(candidatesFor(null, members), {
      purpose: "rest",
      preselect: ({ fighter: { parent } }) => members?.includes(parent) ?? parent.hasPlayerOwner,
    }));
  return resting?.length ? post(RestCard, { targets: resting.map(targetOf) }) : null;
}
