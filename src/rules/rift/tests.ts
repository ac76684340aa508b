import { boolean, integer, whole } from "../common/check.ts";
import { type Modifier, modifierTotal } from "../durations/modifiers.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { type Sum, sumOf } from "../common/numbers.ts";
import { type Attributes, type Pair, pairBonus } from "./pairs.ts";
import { type EdgeSources, type FlatRoll, resolveRoll, type RollResult, type Score } from "./roll.ts";

/** What a character brings to a test, opposed or not. */
export interface CharacterRoll extends EdgeSources {
  attributes: Attributes;
  pair: Pair;
  trait?: number;
  modifier?: number;
  helps?: number;
}

export type Test = CharacterRoll & { difficulty: number };
export type FlatTest = FlatRoll & { difficulty: number };
export type TestAddend = "attribute" | "repeat" | "trait" | "help" | "modifier";

export interface TestResult extends RollResult {
  success: boolean;
  multiplier: number;
}

/** R12: any number of successful helps gives the bonus once. */
export function helpBonus(helps: number, house = DEFAULT_HOUSE_RULES): number {
  return integer(helps, "helps", 0) > 0 ? house.rift.helpBonus : 0;
}

/** R4, R5, R12: all that a character adds to the dice. */
export function testBonus(roll: CharacterRoll, house = DEFAULT_HOUSE_RULES): Sum<TestAddend> {
  const { trait = 0, helps = 0, modifier = 0 } = roll;
  return sumOf<TestAddend>(pairBonus(roll.attributes, roll.pair, house).addends, [
    { key: "trait", value: whole(trait, "trait") },
    { key: "help", value: helpBonus(helps, house) },
    { key: "modifier", value: whole(modifier, "modifier") },
  ]);
}

/** What gear and conditions give to every test. */
export function testModifiers(modifiers: readonly Modifier[]): { modifier: number } & Required<EdgeSources> {
  return {
    modifier: modifierTotal(modifiers, "allTests"),
    advantages: modifierTotal(modifiers, "advantage"),
    disadvantages: modifierTotal(modifiers, "disadvantage"),
  };
}

/** R4, R6: reaching the Dificuldade succeeds, and so does any Trinca. */
export function succeeds({ total, triple }: Score, difficulty: number): boolean {
  return total >= whole(difficulty, "difficulty") || triple;
}

/** R6: what a Trinca does to damage, healing and segments. */
export function multiplierOf({ triple }: { triple: boolean }, house = DEFAULT_HOUSE_RULES): number {
  return triple ? house.rift.tripleMultiplier : 1;
}

export function resolveFlatTest(test: FlatTest, faces: readonly number[], house = DEFAULT_HOUSE_RULES): TestResult {
  const roll = resolveRoll(test, faces);
  return { ...roll, success: succeeds(roll, test.difficulty), multiplier: multiplierOf(roll, house) };
}

export function resolveTest(
  test: Test,
  faces: readonly number[],
  house = DEFAULT_HOUSE_RULES,
): TestResult & Sum<TestAddend> {
  const { total: bonus, addends } = testBonus(test, house);
  return { ...resolveFlatTest({ ...test, bonus }, faces, house), addends };
}

export type OpposedOutcome = "active" | "reacting" | "tie";

/** R15: on a tie nothing changes, which favours whoever reacts. */
export function resolveOpposed(active: Score, reacting: Score, house = DEFAULT_HOUSE_RULES): OpposedOutcome {
  const lead = whole(active.total, "total") - whole(reacting.total, "total");
  const loneTriple = boolean(active.triple, "triple") !== boolean(reacting.triple, "triple");
  if (loneTriple && house.rift.loneTripleWins) return active.triple ? "active" : "reacting";
  if (lead === 0) return "tie";
  return lead > 0 ? "active" : "reacting";
}

/** R15: what the active side's yield is multiplied by: 0 unless it wins, and more on a winning Trinca. */
export function opposedMultiplier(active: Score, reacting: Score, house = DEFAULT_HOUSE_RULES): number {
  return resolveOpposed(active, reacting, house) === "active" ? multiplierOf(active, house) : 0;
}

export interface HelpScene {
  trackerRunning: boolean;
  tension: boolean;
  opposed?: boolean;
}

/** R12, R13: why Ajudar is off, if it is, and whether it takes the helper's round. */
export function helpTerms(scene: HelpScene): { refusal: "opposed" | "combat" | null; spendsRound: boolean } {
  const inCombat = scene.trackerRunning && !scene.tension;
  return { refusal: scene.opposed ? "opposed" : inCombat ? "combat" : null, spendsRound: scene.tension };
}

/** R11: the first result stands, unless someone with this right voids it. */
export function mayVoid(user: { isGm: boolean; isRoller: boolean }, house = DEFAULT_HOUSE_RULES): boolean {
  return user.isGm || (user.isRoller && !house.rift.onlyGmVoids);
}
