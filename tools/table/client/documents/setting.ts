import type { Data } from "../../common/objects.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/composite-fields.ts";
import { DocumentIdField, JSONField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { common, name } from "./schema.ts";

export class Setting extends Document {
  declare key: string;
  declare value: unknown;
  declare user: string | null;

  static override documentName = "Setting";

  static override defineSchema(): Schema {
    return { ...common("Setting"), key: name(), value: new JSONField({ required: true }), user: new DocumentIdField() };
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    this.#announce(options, userId);
  }

  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    this.#announce(options, userId);
  }

  #announce(options: Data, userId: string): void {
    const config = game.settings.settings.get(this.key);
    if (!config || (this.user && this.user !== game.userId)) return;
    config.onChange?.(game.settings.get(config.namespace, config.key), options, userId);
  }
}
