import type { Data } from "../../common/objects.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/composite-fields.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { author, common, image, listed, subType, text } from "./schema.ts";
import type { User } from "./user.ts";

const AsyncFunction = async function () {}.constructor;

export class Macro extends Document {
  declare type: string;
  declare command: string;
  declare author: User | null;

  static override documentName = "Macro";

  static override defineSchema(): Schema {
    return {
      ...common("Macro"),
      ...listed(),
      type: subType("Macro", "chat"),
      author: author(),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.canUserExecute(game.user);
  }

  canUserExecute(user: User): boolean {
    return this.testUserPermission(user, "LIMITED") && (this.type !== "script" || user.can("MACRO_SCRIPT"));
  }

  /** Each key of `scope` becomes a variable of the script. */
  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`${game.user.name} may not execute the macro "${this.name}".`);
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const { character } = game.user;
    const token = game.scenes.viewed?.tokens.get(speaker.token)?.object ?? null;
    const variables = { speaker, actor: ChatMessage.getSpeakerActor(speaker), token, character, scope, ...scope };
    return AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).call(this, ...Object.values(variables));
  }
}
