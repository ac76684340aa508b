/** The passive abilities that an actor owns. Nothing is stored for them: they count for as long as they are owned. */
import { abilities, type durations } from "../../rules/index.ts";
import { abilityOf } from "../ability-fields.ts";

type Actor = Actor.Implementation;

function passivesOf(actor: Actor): abilities.Ability[] {
  return actor.items.contents.flatMap((item) =>
    Reflect.get(item.system, "activation") === "passive" ? (abilityOf(item) ?? []) : [],
  );
}

/** The prepared Vida. While its maximum is still being worked out, the actor counts as unhurt. */
function vidaOf({ system }: Actor): abilities.Share {
  const [value, max] = ["vida.value", "vida.max"].map((path): unknown => foundry.utils.getProperty(system, path));
  return typeof value === "number" && typeof max === "number" ? { value, max } : { value: 1, max: 1 };
}

export function passiveConditionsOf(actor: Actor): durations.ConditionSpec[] {
  return passivesOf(actor).flatMap((ability) => abilities.passiveConditions(ability, vidaOf(actor)));
}

export function passiveModifiersOf(actor: Actor): durations.Modifier[] {
  return passivesOf(actor).flatMap((ability) => abilities.passiveModifiers(ability, vidaOf(actor)));
}
