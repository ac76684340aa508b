import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";

/** Rolls a formula into the chat, in the visibility mode that the user has chosen, with the speaker's roll data. */
export async function postRoll(formula: string): Promise<unknown> {
  const speaker = ChatMessage.getSpeaker();
  const roll = await new Roll(formula, Object(ChatMessage.getSpeakerActor(speaker)?.getRollData())).evaluate();
  return roll.toMessage({ content: String(roll.total), speaker });
}
