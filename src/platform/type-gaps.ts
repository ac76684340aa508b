/** What Foundry has and the v13 type definitions lack, each member with its source. */

declare global {
  /** v14: deletes a key in an update. dnd5e 5.3.3, `module/documents/item.mjs`. */
  const _del: unknown;

  interface SettingConfig {
    /** v14: replaces `core.rollMode`. dnd5e 5.3.3, `module/dice/basic-roll.mjs`. */
    "core.messageMode": string;
  }

  interface ReadyGame {
    /** Set by the Dice So Nice module. Crucible, `module/documents/chat-message.mjs`. */
    dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<boolean> };
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  /** The v13 definitions offer `types` only to documents without sub-types. Draw Steel 0.11, `documents/item.mjs`. */
  namespace Actor {
    interface CreateDialogOptions {
      types?: string[];
    }
  }
  namespace Hooks {
    interface HookConfig {
      /** dnd5e 5.3.3, `dnd5e.mjs`. */
      getChatMessageContextOptions: (log: object, entries: object[]) => void;
    }
  }
  namespace Item {
    interface CreateDialogOptions {
      types?: string[];
    }
  }
}

/** The v13 definitions of the chat log are a stub. Draw Steel 0.11, `documents/chat-message.mjs`; the v14 definitions. */
interface ChatLog extends Pick<foundry.applications.sidebar.AbstractSidebarTab, "active" | "activate"> {
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
  notify(message: ChatMessage.Implementation, options: { newMessage: boolean }): void;
}

export function chatLog(): ChatLog {
  return Object(ui.chat);
}

/** `onRender` runs only for an enricher with an `id`. dnd5e 5.3.3, `module/enrichers.mjs`. */
export type EnricherConfig = foundry.applications.ux.TextEditor.EnricherConfig & { id: string };

/** A stub in the v13 definitions. The v14 ones, `client/applications/elements/secret-block.d.mts`. */
export type SecretBlock = HTMLElement & { toggleRevealed(content: string): string };
