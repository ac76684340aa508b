/**
 * Active Effects, which modules and macros add. Foundry applies them to an actor's prepared data, so a change to a
 * stored number needs nothing from us. What has no stored number has a key under `system.bonuses`, and joins the
 * modifiers of gear and conditions.
 */
import { houseRules } from "../../platform/house-rules.ts";
import { listOf } from "../../platform/i18n.ts";
import { changedKeys } from "../../platform/version.ts";
import { durations, lua, rift } from "../../rules/index.ts";

type Actor = Actor.Implementation;

/** The keys that modules expect for a bar's maximum, with the bonus that each one amounts to. */
const MAXIMUMS = { maxVida: "system.vida.max", maxEnergia: "system.energia.max" } as const;

const modifiersByActor = new WeakMap<Actor, durations.Modifier[]>();

function numberAt(actor: Actor, path: string): number {
  const value = Number(foundry.utils.getProperty(actor, path));
  return Number.isFinite(value) ? Math.round(value) : 0;
}

function allBonuses(): { target: durations.ModifierTarget; key: string; path: string }[] {
  const keys: Partial<Record<durations.ModifierTarget, readonly string[]>> = {
    attribute: [...rift.ATTRIBUTES, ...lua.ATTRIBUTES],
    skill: lua.skills(houseRules()).map(({ id }) => id),
  };
  return durations.MODIFIER_TARGETS.flatMap((target) =>
    (keys[target] ?? [""]).map((key) => ({ target, key, path: `system.bonuses.${target}${key && `.${key}`}` })),
  );
}

/** Forgets the effects of the last preparation. */
export function clearEffects(actor: Actor): void {
  modifiersByActor.delete(actor);
}

/** Runs `apply`, which is Foundry applying a fighter's effects, and turns what it changed into modifiers. */
export function applyEffects(actor: Actor, fighter: { prepareDerivedData(): void } | null, apply: () => void): void {
  const effects = actor.appliedEffects.map((effect) => ({ name: effect.name, keys: changedKeys(effect) }));
  if (!fighter || !effects.some(({ keys }) => keys.length)) return apply();
  const { setProperty } = foundry.utils;
  const bonuses = allBonuses();
  // Foundry adds to a key without a field only if it already holds a number. v14's second phase continues the first.
  if (!modifiersByActor.has(actor)) for (const { path } of bonuses) setProperty(actor, path, 0);
  fighter.prepareDerivedData();
  const maximums = Object.entries(MAXIMUMS).map(([target, path]) => ({ target, path, before: numberAt(actor, path) }));

  apply();

  for (const { target, path, before } of maximums) {
    const bonus = `system.bonuses.${target}`;
    setProperty(actor, bonus, numberAt(actor, bonus) + numberAt(actor, path) - before);
  }
  const modifiers = bonuses.flatMap(({ target, key, path }) => {
    const value = numberAt(actor, path);
    if (durations.needsValue(target) ? value === 0 : value <= 0) return [];
    const paths = [path, maximums.find((maximum) => maximum.target === target)?.path];
    const names = effects.filter(({ keys }) => keys.some((one) => paths.includes(one))).map(({ name }) => name);
    return { target, key, value, source: listOf(names) };
  });
  modifiersByActor.set(actor, modifiers);
  fighter.prepareDerivedData();
}

export function effectModifiers(actor: Actor): durations.Modifier[] {
  return modifiersByActor.get(actor) ?? [];
}
