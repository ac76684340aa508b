import { CONST } from "../../common/constants.ts";
import { asData, deepClone, type Data } from "../../common/objects.ts";
import { CONFIG } from "../core/config.ts";
import { i18n } from "../core/i18n.ts";
import { generation, onlyOn } from "../core/version.ts";
import type { Schema } from "../data/composite-fields.ts";
import { HTMLField, NumberField, SchemaField, SetField } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import { Document } from "./document.ts";
import { readChanges, v13ChangesField, v14ChangesField, withTypes, type Change } from "./effect-changes.ts";
import { common, flag, image, integer, name, optionalText, text, typed } from "./schema.ts";

const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;

/** A status marker, or a list of changes to an actor's prepared data. Its duration is stored but never runs out. */
export class ActiveEffect extends Document {
  declare statuses: Set<string>;
  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: Data;
  declare changes?: unknown;
  declare showIcon?: number;

  static override documentName = "ActiveEffect";

  static override defineSchema(): Schema {
    const length = (): NumberField => new NumberField({ min: 0 });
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
      ...onlyOn(13, {
        changes: v13ChangesField(),
        duration: new SchemaField({ seconds: length(), rounds: length(), turns: length() }),
      }),
      ...onlyOn(14, {
        system: new SchemaField({ changes: v14ChangesField() }),
        duration: new SchemaField({ value: length(), units: text("seconds") }),
        showIcon: integer(CONDITIONAL, { choices: Object.values(CONST.ACTIVE_EFFECT_SHOW_ICON) }),
      }),
    };
  }

  /** v14 takes an effect in v13's shape, as an old world or an old macro gives it. */
  static override migrateData(source: Data): Data {
    if (generation === 13 || !("changes" in source)) return source;
    source.system = { changes: withTypes(source.changes), ...asData(source.system) };
    delete source.changes;
    return source;
  }

  static async fromStatusEffect(statusId: string, context: ModelContext = {}): Promise<Document> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}".`);
    const statuses = [statusId, ...(status.statuses ?? [])];
    const data = { ...onlyOn(14, { showIcon: ALWAYS }), ...deepClone(status), name: i18n.localize(status.name) };
    return new this.implementation({ ...data, statuses }, context);
  }

  get active(): boolean {
    return !this.disabled;
  }

  /** A status makes an effect temporary only on v13. */
  get isTemporary(): boolean {
    const hasDuration = Object.values(this.duration).some((length) => Number(length) > 0);
    return hasDuration || (generation === 13 && this.statuses.size > 0);
  }

  /** Whether tokens and the combat tracker draw its icon. */
  get _showsIcon(): boolean {
    return this.showIcon === ALWAYS || ((this.showIcon ?? CONDITIONAL) === CONDITIONAL && this.isTemporary);
  }

  get _changes(): Change[] {
    return readChanges(generation === 13 ? this.changes : asData(this.system).changes);
  }
}
