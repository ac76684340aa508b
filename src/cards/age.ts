/** A message is dated by the server, and a player's computer may be an hour or more off. */
import { createdAt } from "../data/receipts.ts";

let serverAheadMs = 0;

/** Each message that arrives tells the server's time. Call it before any hook that asks for an age is registered. */
export function followServerClock(): void {
  Hooks.on("createChatMessage", (message) => void (serverAheadMs = createdAt(message) - Date.now()));
}

/** In milliseconds. */
export function ageOf(message: ChatMessage.Implementation): number {
  return Date.now() + serverAheadMs - createdAt(message);
}
