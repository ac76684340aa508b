/** Who an ability reaches. `Who` is whatever the caller uses for a fighter, compared by identity. */
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import type { AbilityRules } from "../house/types.ts";
import { findRange } from "../rift/space.ts";
import { type Ability, attackDamage, type Effect, type Usage } from "./ability.ts";
import { helpOrHarm } from "./help-or-harm.ts";

/** A range or a radius in squares, which are 1 m each. Null when there is none, or the house rules no longer list it. */
export function squaresOf(distance: string, house = DEFAULT_HOUSE_RULES): number | null {
  return /^\d+$/.test(distance) ? Number(distance) : (findRange(distance, house)?.squares ?? null);
}

/** Whether the area needs no placing, because the user is its centre. */
export function surroundsUser({ range, area }: Pick<Usage, "range" | "area">): boolean {
  return area !== "" && range === "";
}

/** Whether something is too far to reach. An area's edge reaches further than its centre can be placed. */
export function isOutOfRange(
  { range, area }: Pick<Usage, "range" | "area">,
  distance: number | null,
  house = DEFAULT_HOUSE_RULES,
): boolean {
  const [reach, radius] = [squaresOf(range, house), squaresOf(area, house)];
  return distance !== null && (reach ?? radius) !== null && distance > (reach ?? 0) + (radius ?? 0);
}

export interface Aim<Who> {
  user: Who;
  /** Those in the area or, with no area, those targeted. For a reaction, the attacker. */
  chosen: readonly Who[];
  /** Whether someone other than the user is on the user's side. */
  isAlly(other: Who): boolean;
}

/** These act on the user or on the scene, whoever they are addressed to, and so happen once. */
export function hasRecipients({ type }: Pick<Effect, "type">): boolean {
  return !["reduction", "roll", "summon", "clock"].includes(type);
}

function isHarm(effect: Effect): boolean {
  return effect.type === "damage" || (effect.type === "energia" && effect.formula.startsWith("-"));
}

/** Whether it is an attack, or does nothing but harm to those it is aimed at. */
export function isHostile({ attack, activation, effects }: Ability): boolean {
  const aimed = effects.filter((effect) => hasRecipients(effect) && effect.to !== "user");
  const mayHelp = aimed.some(({ type, to }) => type === "remove" || to === "allies");
  return attack || (activation === "action" && !mayHelp && helpOrHarm(aimed) < 0);
}

function targetsOf<Who>(ability: Ability, effect: Effect, { user, chosen }: Aim<Who>): Who[] {
  const others = chosen.filter((who) => who !== user);
  const strikesBack = ability.activation === "reaction" && helpOrHarm([effect]) < 0;
  if (ability.attack || isHarm(effect) || strikesBack) return others;
  // A stance is the user's own, whoever is still targeted from the last attack. So is the good of a reaction.
  if (ability.activation !== "action") return [user];
  return chosen.length === 0 && ability.area === "" && !isHostile(ability) ? [user] : [...chosen];
}

/** Who gets an effect, if it happens. An action that helps and is aimed at nobody is for its user. */
export function recipientsOf<Who>(ability: Ability, effect: Effect, aim: Aim<Who>, rules: AbilityRules): Who[] {
  const { user, chosen, isAlly } = aim;
  if (effect.to === "user" || !hasRecipients(effect)) return [user];
  if (effect.to === "targets") return targetsOf(ability, effect, aim);
  const others = chosen.filter((who) => who !== user);
  if (effect.to === "enemies") return others.filter((who) => !isAlly(who));
  const allies = others.filter(isAlly);
  const reached = chosen.includes(user) || surroundsUser(ability) || (ability.area === "" && allies.length === 0);
  return reached && rules.userIsAlly ? [user, ...allies] : allies;
}

/** Whether using it needs anyone targeted, or an area. */
export function reachesOthers(ability: Ability): boolean {
  const aim = { user: "user", chosen: ["other"], isAlly: () => false };
  return ability.effects.some(
    (effect) =>
      hasRecipients(effect) &&
      (effect.to === "targets" ? targetsOf(ability, effect, aim).includes("other") : effect.to !== "user"),
  );
}

/** Those who must defend against an attack. */
export function defendersOf<Who>(ability: Ability, aim: Aim<Who>, rules: AbilityRules): Who[] {
  if (!ability.attack) return [];
  const damage = attackDamage(ability);
  const aimed = damage ? [damage] : ability.effects.filter(({ to }) => to === "targets" || to === "enemies");
  const reached = new Set(aimed.flatMap((effect) => recipientsOf(ability, effect, aim, rules)));
  return aim.chosen.filter((who) => who !== aim.user && reached.has(who));
}

/**
 * Whether an effect happens to one of its recipients. A defender must have been hit. Anyone else, such as the user,
 * gets it once if any defender was.
 */
export function happensTo<Who>(
  ability: Pick<Ability, "attack">,
  effect: Pick<Effect, "onHit">,
  recipient: Who,
  { defenders, hit }: { defenders: readonly Who[]; hit: readonly Who[] },
): boolean {
  if (!ability.attack || !effect.onHit) return true;
  return defenders.includes(recipient) ? hit.includes(recipient) : hit.length > 0;
}

/** The enemies that an ability would heal, which is worth asking about before it is used. */
export function enemiesHealed<Who>(ability: Ability, aim: Aim<Who>, rules: AbilityRules): Who[] {
  const heals = ability.effects.filter(({ type, to }) => type === "healing" && to === "targets");
  const healed = new Set(heals.flatMap((effect) => recipientsOf(ability, effect, aim, rules)));
  return [...healed].filter((who) => who !== aim.user && !aim.isAlly(who));
}

/** The enemies that an ability would do nothing but good to, as a blessing does to whoever is still targeted. */
export function enemiesHelped<Who>(ability: Ability, aim: Aim<Who>, rules: AbilityRules): Who[] {
  if (ability.attack) return [];
  return aim.chosen.filter((who) => {
    if (who === aim.user || aim.isAlly(who)) return false;
    const theirs = ability.effects.filter((effect) => recipientsOf(ability, effect, aim, rules).includes(who));
    return theirs.every(({ to }) => to === "targets") && helpOrHarm(theirs) > 0;
  });
}
