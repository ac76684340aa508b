import type { durations } from "../../rules/index.ts";
import { beingSchema, conditionModifiers, poolField, poolOf, type Pool } from "./vitals.ts";

const schema = () => ({ ...beingSchema(), energia: poolField() });

export class LuaNpcData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;

  get modifiers(): durations.Modifier[] {
    return conditionModifiers(this.parent);
  }

  get vidaPool(): Pool {
    return poolOf(this._source.vida, 0);
  }

  get energiaPool(): Pool {
    return poolOf(this._source.energia, 0);
  }
}
