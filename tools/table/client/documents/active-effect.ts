import { deepClone } from "../../common/objects.ts";
import { CONFIG } from "../core/config.ts";
import { i18n } from "../core/i18n.ts";
import type { Schema } from "../data/composite-fields.ts";
import { ArrayField, HTMLField, ObjectField, SetField } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import { Document } from "./document.ts";
import { common, flag, image, name, optionalText, text, typed } from "./schema.ts";

/** A status marker. Effects that change data differ between versions, and are refused. */
export class ActiveEffect extends Document {
  declare statuses: Set<string>;
  declare disabled: boolean;

  static override documentName = "ActiveEffect";

  static override defineSchema(): Schema {
    return {
      ...common("ActiveEffect"),
      ...typed("ActiveEffect", "base"),
      name: name(),
      img: image(),
      description: new HTMLField(),
      origin: optionalText(),
      disabled: flag(),
      transfer: flag(true),
      statuses: new SetField(text()),
      changes: new ArrayField(new ObjectField(), { max: 0 }),
    };
  }

  static async fromStatusEffect(statusId: string, context: ModelContext = {}): Promise<Document> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}".`);
    const statuses = [statusId, ...(status.statuses ?? [])];
    return new this.implementation({ ...deepClone(status), name: i18n.localize(status.name), statuses }, context);
  }

  get active(): boolean {
    return !this.disabled;
  }

  get isTemporary(): boolean {
    return this.statuses.size > 0;
  }
}
