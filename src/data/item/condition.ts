import { isOneOf } from "../../rules/check.ts";
import { dice, durations, refusalOf } from "../../rules/index.ts";
import { checkConditionSpec, conditionSpecOf, durationSchema, modifierSchema } from "../condition-spec.ts";
import { group, integer, list, text, type ValuesOf } from "../fields.ts";

/** `value` is what the formula `rolled` came to. It stands for as long as that is still the modifier's formula. */
const frozenSchema = () => ({ ...modifierSchema(), rolled: text(), value: integer() });

const schema = () => ({
  description: text(),
  /** A Contador's `die` shrinks in place. */
  duration: group({ ...durationSchema(), filled: integer() }),
  modifiers: list(group(frozenSchema())),
  /** R24: the UUID of the actor who pays for a Condição Ativa. */
  payer: text(),
  /** The turn card that last moved its duration, written with that change. */
  lastTurn: text(),
});
type Schema = ReturnType<typeof schema>;

export type StoredModifier = ValuesOf<ReturnType<typeof frozenSchema>>;

/** A modifier's number, or null while its dice have not been rolled. */
export function valueOf({ formula, rolled, value }: StoredModifier): number | null {
  if (formula === rolled) return value;
  return refusalOf(() => dice.total(formula, [])) ? null : dice.total(formula, []);
}

export class ConditionData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;

  check(source: ValuesOf<Schema>): void {
    checkConditionSpec(source);
    if (source.duration.type === "clock") durations.fillClock(source.duration, 0);
  }

  get spec(): durations.ConditionSpec {
    const { description, duration, modifiers } = this;
    return conditionSpecOf({ name: this.parent.name, text: description, duration, modifiers });
  }

  get running(): durations.RunningDuration {
    return { ...this.spec.duration, filled: this.duration.filled };
  }

  get activeModifiers(): durations.Modifier[] {
    return this.modifiers.flatMap((modifier) => {
      const { target, key } = modifier;
      if (!isOneOf(durations.MODIFIER_TARGETS, target)) return [];
      const value = durations.needsValue(target) ? valueOf(modifier) : 1;
      return value === null ? [] : { target, key, value, source: this.parent.name };
    });
  }
}
