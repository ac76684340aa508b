import { findActor } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";

/** Brings an actor's token to the middle of the view, and selects it for its owner. */
export async function showToken(uuid: string | undefined): Promise<void> {
  const actor = findActor(uuid);
  const token = canvas.ready && canvas.tokens?.placeables.find((one) => one.actor === actor && one.isVisible);
  if (!actor || !token) throw new Refusal("FL.ActionCard.Refusal.notInView");
  if (actor.isOwner) token.control({ releaseOthers: true });
  await canvas.animatePan({ x: token.center.x, y: token.center.y });
}
