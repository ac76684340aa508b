import type { Card } from "../data/message/card.ts";
import { messagesWhere } from "../platform/live-index.ts";
import { cardOf } from "./registry.ts";

const pendingMessages = messagesWhere((message) => cardOf(message)?.status === "pending");

/** The cards whose steps have not all run. */
export function pendingCards(): Card[] {
  return pendingMessages().flatMap((message) => cardOf(message) ?? []);
}
