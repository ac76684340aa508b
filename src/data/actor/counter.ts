import { text } from "../fields.ts";

const schema = () => ({ description: text() });

export class CounterData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;
}
