/** What rising in Rank and rising in level have in common. A step is a level, or a Rank's place on the ladder. */
import { callPreHook, callResultHook, type Steps } from "../../platform/hooks.ts";
import { isRecord } from "../../rules/house/overrides.ts";
import { flag, group, integer, keyed, list, text, type ValuesOf } from "../fields.ts";

/** The update option that carries the steps from before an update to after it. */
const STEPS = "flSteps";

export const advancementSchema = () => ({
  /** The step up to which the GM has granted Rank-ups or levels. At or below the present one, nothing is waiting. */
  granted: integer(),
});

/** What one Rank-up did to a Traço. A new one's `points` are its whole bonus. */
export const traitGainsField = () => list(group({ id: text(), name: text(), points: integer(), isNew: flag() }));

/** One Rank-up or level-up, as a history lists it and its card stores it. `from` and `to` are Ranks or levels. */
export const advanceSchema = () => ({
  from: text(),
  to: text(),
  vida: integer(),
  energia: integer(),
  damage: integer(),
  attributes: keyed(integer()),
  training: keyed(integer()),
  traits: traitGainsField(),
});

export type Advance = ValuesOf<ReturnType<typeof advanceSchema>>;

/** An advance in a character's history. `at` is when it was taken, or 0 if that was not recorded. */
export type PastAdvance = Advance & { at: number };

export const NO_GAINS = { vida: 0, energia: 0, damage: 0, attributes: {}, training: {}, traits: [] };

/** For `_preUpdate`, when a step changes. Returns false if a module cancels it. */
export function beforeStepChange(actor: Actor.Implementation, steps: Steps, changes: object, options: object): boolean {
  if (!callPreHook("level", actor, steps)) return false;
  // Otherwise an old grant would offer again what has just been taken away by hand.
  const isTypedLower = steps.to < steps.from && !isAdvancement(options);
  if (isTypedLower && !foundry.utils.hasProperty(changes, "system.granted")) {
    foundry.utils.setProperty(changes, "system.granted", 0);
  }
  foundry.utils.setProperty(options, STEPS, steps);
  return true;
}

function isSteps(value: unknown): value is Steps {
  return isRecord(value) && typeof value.from === "number" && typeof value.to === "number";
}

/** For `_onUpdate`. */
export function afterStepChange(actor: Actor.Implementation, options: object, userId: string): void {
  const steps: unknown = foundry.utils.getProperty(options, STEPS);
  if (isSteps(steps) && userId === game.user.id) callResultHook("level", actor, steps);
}

/** The options of an update that takes or undoes an advance, as opposed to one that is typed or set by a macro. */
export function asAdvancement(): object {
  return { flAdvancement: true };
}

export function isAdvancement(options: object): boolean {
  return "flAdvancement" in options;
}
