import { CHAT_MODE_SETTING } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";

/** Rolls a formula into the chat, in the visibility mode that the user has chosen. */
export async function postRoll(formula: string): Promise<unknown> {
  const roll = await new Roll(formula).evaluate();
  const data = { rolls: [roll], content: String(roll.total), speaker: ChatMessage.getSpeaker() };
  return ChatMessage.create(data, { [CHAT_MODE_SETTING]: game.settings.get("core", CHAT_MODE_SETTING) });
}
