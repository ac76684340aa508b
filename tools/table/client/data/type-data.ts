import { asData, isPlain, type Data } from "../../common/objects.ts";
import { configOf } from "../core/config.ts";
import { ObjectField, type SchemaField } from "./composite-fields.ts";
import { DataModel } from "./model.ts";

export type Verdict = Promise<boolean | undefined>;

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: unknown): Verdict {
    return undefined;
  }

  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Verdict {
    return undefined;
  }

  async _preDelete(_options: Data, _user: unknown): Verdict {
    return undefined;
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

/** A document's `system`, shaped by the model that is registered for the document's type. */
export class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  getModelForType(type: unknown): typeof DataModel | undefined {
    return configOf(this.documentName).dataModels[String(type)];
  }

  protected override _cleanType(value: unknown, source: Data): Data {
    const data = super._cleanType(value, source);
    return this.getModelForType(source.type)?.cleanData(data) ?? data;
  }

  protected override _validateType(value: unknown, source: Data): void {
    super._validateType(value, source);
    const model = this.getModelForType(source.type);
    const failure = model?.schema.validate(value, { source: asData(value) });
    if (failure) throw failure;
    model?.validateJoint(asData(value));
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    const model = this.getModelForType(parent?._source.type);
    return model && isPlain(value) ? new model(value, { parent, strict: false }) : super.initialize(value);
  }
}
