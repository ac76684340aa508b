import { isOneOf, whole } from "../common/check.ts";
import { type Modifier, modifierAddends } from "../durations/modifiers.ts";
import { RuleError, show } from "../common/errors.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { type Sum, sumOf } from "../common/numbers.ts";
import { RIFT_ATTRIBUTES, type RiftAttribute } from "../common/terms.ts";

export const ATTRIBUTES = RIFT_ATTRIBUTES;
export type Attribute = RiftAttribute;
export type Attributes = Record<Attribute, number>;
export type Pair = readonly [Attribute, Attribute];

/** R10: stands in a pair for an attribute that the rule leaves to the roller. */
export const FREE = "livre";
export type Slot = Attribute | typeof FREE;
/** A pair in which either attribute may still be livre. */
export type OpenPair = readonly [Slot, Slot];
export const DODGE = ["graca", FREE] as const satisfies OpenPair;

export function isAttribute(value: unknown): value is Attribute {
  return isOneOf(ATTRIBUTES, value);
}

export function checkAttribute(value: unknown): Attribute {
  if (isAttribute(value)) return value;
  throw new RuleError("unknownAttribute", { value: show(value) });
}

function checkSlots<T>(pair: readonly unknown[], check: (slot: unknown) => T): [T, T] {
  if (!Array.isArray(pair) || pair.length !== 2) throw new RuleError("badPair", { value: show(pair) });
  return [check(pair[0]), check(pair[1])];
}

export function checkPair(pair: readonly unknown[]): Pair {
  return checkSlots(pair, checkAttribute);
}

export function checkOpenPair(pair: readonly unknown[]): OpenPair {
  return checkSlots(pair, (slot) => (slot === FREE ? FREE : checkAttribute(slot)));
}

/** R10: a weapon or shield names two different attributes. */
export function checkWeaponPair(pair: readonly unknown[]): Pair {
  const checked = checkPair(pair);
  if (checked[0] === checked[1]) throw new RuleError("repeatedAttribute", { value: checked[0] });
  return checked;
}

/** An attribute's value with its modifiers. */
export function attributeValue(base: number, attribute: Attribute, modifiers: readonly Modifier[]): Sum {
  return sumOf<string>([{ key: "base", value: base }], modifierAddends(modifiers, "attribute", attribute));
}

/** R4, R5: what a pair adds. The second use of one attribute is capped. */
export function pairBonus(
  attributes: Attributes,
  pair: Pair,
  house = DEFAULT_HOUSE_RULES,
): Sum<"attribute" | "repeat"> {
  const [first, second] = checkPair(pair);
  const value = (attribute: Attribute): number => whole(attributes?.[attribute], attribute);
  for (const attribute of ATTRIBUTES) if (attributes?.[attribute] !== undefined) value(attribute);
  return sumOf([
    { key: "attribute", name: first, value: value(first) },
    first === second
      ? { key: "repeat", name: second, value: Math.min(value(second), house.rift.repeatCap) }
      : { key: "attribute", name: second, value: value(second) },
  ]);
}

/** R10: every way to fill in a pair's livre, best first. */
export function pairOptions(attributes: Attributes, pair: OpenPair, house = DEFAULT_HOUSE_RULES): Pair[] {
  const options = (slot: Slot): readonly Attribute[] => (slot === FREE ? ATTRIBUTES : [slot]);
  const bonus = (option: Pair): number => pairBonus(attributes, option, house).total;
  const [first, second] = checkOpenPair(pair);
  return options(first)
    .flatMap((a) => options(second).map((b): Pair => [a, b]))
    .sort((a, b) => bonus(b) - bonus(a));
}
