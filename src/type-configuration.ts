/**
 * Tells the type definitions what this system registers. Settings and flags are declared where they are used.
 * Not a `.d.ts`: `skipLibCheck` would hide a circular type here, which turns every document into `any`.
 */
import type manifest from "../system.json";
import type { cardSchema } from "./data/message/card.ts";
import type { ActorModels, ItemModels } from "./documents/models.ts";

/** Cards are told apart by `instanceof`, so the definitions need only the fields that all of them have. */
export declare class AnyCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {}

declare global {
  // What runs during `init` touches only `game.settings`, `game.keybindings`, `game.release` and `game.system`.
  interface AssumeHookRan {
    ready: true;
  }

  interface DataModelConfig {
    Actor: ActorModels;
    Item: ItemModels;
    ChatMessage: Record<keyof typeof manifest.documentTypes.ChatMessage, typeof AnyCard>;
  }
}
