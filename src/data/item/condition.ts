import type { durations } from "../../rules/index.ts";
import { text } from "../fields.ts";

const schema = () => ({ description: text() });

export class ConditionData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  get activeModifiers(): durations.Modifier[] {
    return [];
  }
}
