import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";

/** Rolls a formula into the chat, in the visibility mode that the user has chosen. */
export async function postRoll(formula: string): Promise<unknown> {
  const roll = await new Roll(formula).evaluate();
  return roll.toMessage({ content: String(roll.total), speaker: ChatMessage.getSpeaker() });
}
