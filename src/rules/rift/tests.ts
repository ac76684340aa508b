import { boolean, integer, whole } from "../common/check.ts";
import { type Modifier, modifierTotal } from "../durations/modifiers.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { type Addend, type Sum, sumOf } from "../common/numbers.ts";
import { type Attributes, type Pair, pairBonus } from "./pairs.ts";
import { type EdgeSources, type FlatRoll, resolveRoll, type RollResult, type Score } from "./roll.ts";

/** What a character brings to a test, opposed or not. */
export interface CharacterRoll extends EdgeSources {
  attributes: Attributes;
  pair: Pair;
  trait?: number;
  /** A Traço that has a name is listed among the addends even when it adds nothing. */
  traitName?: string;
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

/** R12: what allies and the GM add to anyone's roll. */
export function situationAddends(
  { helps = 0, modifier = 0 }: Pick<CharacterRoll, "helps" | "modifier">,
  house = DEFAULT_HOUSE_RULES,
): Addend<"help" | "modifier">[] {
  return [
    { key: "help", value: helpBonus(helps, house) },
    { key: "modifier", value: whole(modifier, "modifier") },
  ];
}

/** R4, R5, R12: all that a character adds to the dice. */
export function testBonus(roll: CharacterRoll, house = DEFAULT_HOUSE_RULES): Sum<TestAddend> {
  const { trait = 0, traitName: name } = roll;
  const addends: Addend<TestAddend>[] = pairBonus(roll.attributes, roll.pair, house).addends;
  if (whole(trait, "trait") !== 0 || name) addends.push({ key: "trait", ...(name && { name }), value: trait });
  return sumOf(addends, situationAddends(roll, house));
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
  const roll = resolveRoll(test, faces, house);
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

/** R15: what the active side's damage is multiplied by. It is 0 unless that side wins, and a Trinca raises it. */
export function opposedMultiplier(active: Score, reacting: Score, house = DEFAULT_HOUSE_RULES): number {
  return resolveOpposed(active, reacting, house) === "active" ? multiplierOf(active, house) : 0;
}

export interface HelpScene {
  trackerRunning: boolean;
  tension: boolean;
  opposed?: boolean;
}

/** R12, R13: why Ajudar is not allowed in a scene (null if it is), and whether it takes the helper's round. */
export function helpTerms(scene: HelpScene): { refusal: "opposed" | "combat" | null; spendsRound: boolean } {
  const inCombat = scene.trackerRunning && !scene.tension;
  return { refusal: scene.opposed ? "opposed" : inCombat ? "combat" : null, spendsRound: scene.tension };
}

/** R11: whether a user may void a test. Otherwise the first result stands. */
export function mayVoid(user: { isGm: boolean; isRoller: boolean }, house = DEFAULT_HOUSE_RULES): boolean {
  return user.isGm || (user.isRoller && !house.rift.onlyGmVoids);
}
