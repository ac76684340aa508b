import { isOneOf } from "../../rules/common/check.ts";
import { durations } from "../../rules/index.ts";
import {
  behaviourSchema,
  checkConditionSpec,
  conditionSpecOf,
  durationSchema,
  modifierSchema,
} from "../condition-spec.ts";
import { flag, group, html, integer, list, text, type ValuesOf } from "../fields.ts";
import { modifierValue, rollModifiers } from "./rolled-modifiers.ts";

const schema = () => ({
  description: html(),
  example: flag(),
  /** A Contador's `die` shrinks in place. */
  duration: group({ ...durationSchema(), filled: integer() }),
  modifiers: list(group({ ...modifierSchema(), rolled: text(), value: integer() })),
  ...behaviourSchema(),
  /** R24: the UUID of the actor who pays for a Condição Ativa. */
  payer: text(),
  /** The turn card that last moved its duration, written with that change. */
  lastTurn: text(),
});
type Schema = ReturnType<typeof schema>;

export class ConditionData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;

  check(source: ValuesOf<Schema>): void {
    checkConditionSpec(source);
    if (source.duration.type === "clock") durations.fillClock(source.duration, 0);
  }

  get spec(): durations.ConditionSpec {
    return conditionSpecOf({ ...this, name: this.parent.name, text: this.description });
  }

  get running(): durations.RunningDuration {
    return { ...this.spec.duration, filled: this.duration.filled };
  }

  get activeModifiers(): durations.Modifier[] {
    return this.modifiers.flatMap((modifier) => {
      const { target, key } = modifier;
      if (!isOneOf(durations.MODIFIER_TARGETS, target)) return [];
      const value = durations.needsValue(target) ? modifierValue(modifier) : 1;
      return value === null ? [] : { target, key, value, source: this.parent.name };
    });
  }

  /** A modifier with dice is rolled once, when the condition is put on an actor or edited there. */
  protected override async _preCreate(): Promise<void> {
    if (this.parent.actor) this.parent.updateSource({ system: { modifiers: await rollModifiers(this.modifiers) } });
  }

  protected override async _preUpdate(changes: object): Promise<void> {
    const modifiers: unknown = foundry.utils.getProperty(changes, "system.modifiers");
    if (!this.parent.actor || !Array.isArray(modifiers)) return;
    foundry.utils.setProperty(changes, "system.modifiers", await rollModifiers(modifiers));
  }
}
