import { SystemActor } from "./actor.ts";
import { SystemChatMessage, SystemChatMessages } from "./chat-message.ts";
import { SystemItem } from "./item.ts";
import { ACTOR_MODELS, ITEM_MODELS } from "./models.ts";
import { SystemScene } from "./scene.ts";

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = SystemActor;
  CONFIG.Item.documentClass = SystemItem;
  CONFIG.Scene.documentClass = SystemScene;
  CONFIG.ChatMessage.documentClass = SystemChatMessage;
  CONFIG.ChatMessage.collection = SystemChatMessages;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  const bars = (...bar: string[]): { bar: string[]; value: string[] } => ({ bar, value: [] });
  CONFIG.Actor.trackableAttributes = {
    riftCharacter: bars("vida"),
    riftCreature: bars("vida"),
    luaCharacter: bars("vida", "energia"),
    luaNpc: bars("vida", "energia"),
    party: bars(),
    fratura: bars(),
    clock: bars(),
    counter: bars(),
  };
}
