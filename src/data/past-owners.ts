/** A card counts only if its author owns its actor. This keeps their earlier cards valid after they lose ownership. */
import { playersOf } from "../platform/lookup.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { createdAt } from "./receipts.ts";

/**
 * Call this before an actor's ownership changes. It uses the latest message's time, because a browser's clock may
 * differ from the server's.
 */
export async function recordOwners(actor: Actor.Implementation): Promise<void> {
  const owners = playersOf(actor);
  const now = game.messages.reduce((latest, message) => Math.max(latest, createdAt(message)), 0);
  if (!owners.length || !now || actor.pack) return;
  await actor.setFlag(SYSTEM_ID, "ownedUntil", Object.fromEntries(owners.map(({ id }) => [id, now])));
}

export function wasPostedByOwner(message: ChatMessage.Implementation, actor: Actor.Implementation | null): boolean {
  const until = actor?.getFlag(SYSTEM_ID, "ownedUntil")?.[message.author?.id ?? ""];
  return until !== undefined && createdAt(message) <= until;
}
