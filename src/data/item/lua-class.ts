import { text } from "../fields.ts";

const schema = () => ({ description: text() });

export class LuaClassData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
