import { range } from "../common/numbers.ts";
import { ATTACK_SKILLS, CLEAN_ROLLS, DEFENCE_SKILLS, LUA_ATTRIBUTES, POTES, RIFT_ATTRIBUTES } from "../common/terms.ts";
import { DICE_LIMITS } from "./defaults.ts";
import { type Field, HOUSE_LIMITS, type ListField, type Provenance, type Setting, type SimpleField } from "./fields.ts";

const whole = (min: number, max: number): SimpleField => ({ kind: "integer", min, max });
const decimal = (min: number, max: number): SimpleField => ({ kind: "number", min, max });
const entryOf = (list: string): SimpleField => ({ kind: "entry", list });
const tuple = (item: SimpleField, captions: string[]): Field => ({ kind: "tuple", item, captions });
const list = (term: string | null, max: number, columns: ListField["columns"] = {}): ListField => ({
  kind: "list",
  min: 1,
  max,
  term,
  columns,
});
const authors = (...parts: string[]): Setting["parts"] => Object.fromEntries(parts.map((part) => [part, "A"]));

const SWITCH: SimpleField = { kind: "boolean" };
const FORMULA: SimpleField = { kind: "formula" };
const BONUS = whole(0, 20);
const PERCENT = decimal(0, 100);
const RIFT_ATTRIBUTE: SimpleField = { kind: "choice", options: RIFT_ATTRIBUTES, term: "FL.Attribute" };
const LUA_ATTRIBUTE: SimpleField = { kind: "choice", options: LUA_ATTRIBUTES, term: "FL.Attribute" };
const PAIR = tuple(RIFT_ATTRIBUTE, ["1", "2"]);
const CURRENCIES = list("FL.Currency", 8);
const GAPS = range(-5, 5).map((gap) => (gap > 0 ? `+${gap}` : String(gap)));
const COMBAT_SKILLS = [...ATTACK_SKILLS, ...DEFENCE_SKILLS];
const COMMON_SKILLS: ListField = {
  ...list("FL.Skill", 60, { attribute: LUA_ATTRIBUTE }),
  required: ["vontade"],
  reserved: [...COMBAT_SKILLS, ...CLEAN_ROLLS, "tankar", "passive", "clash"],
};

type Line = [rule: string, source: Provenance, path: string, field: Field, parts?: Setting["parts"]];

const abilitySwitches = (rule: string, ...names: string[]): Line[] =>
  names.map((name) => [rule, "H", `abilities.${name}`, SWITCH]);
const SHARED_SWITCHES = ["userIsAlly", "drainCountsExcess", "lastTurnCounts"];

const RIFT: Line[] = [
  ["R2", "H", "ranks", list(null, 20)],
  ["R3", "H", "creation.rank", entryOf("rift.ranks")],
  ["R3", "H", "creation.spread", tuple(whole(-5, 20), range(1, 5).map(String))],
  ["R3", "H", "creation.traits", whole(0, 10)],
  ["R3", "H", "creation.traitBonus", BONUS],
  ["R3", "H", "creation.vida", whole(1, 1000)],
  ["R3", "H", "rankUp.vida", decimal(0, 1000)],
  ["R3", "H", "rankUp.damage", decimal(0, 50)],
  ["R3", "H", "rankUp.attributePoints", decimal(0, 5)],
  ["R3", "H", "rankUp.traitPoints", decimal(0, 5)],
  ["R3", "H", "rankUp.newTraits", decimal(0, 5)],
  ["R3", "H", "currencies", CURRENCIES],
  ["R4", "A", "dice.count", whole(...DICE_LIMITS.count)],
  ["R4", "A", "dice.sides", whole(...DICE_LIMITS.sides)],
  ["R5", "A", "repeatCap", BONUS],
  ["R6", "A", "dice.tripleSize", whole(...DICE_LIMITS.tripleSize)],
  ["R6", "A", "dice.tripleFrom", whole(...DICE_LIMITS.tripleFrom)],
  ["R6", "R", "dice.tripleKeptOnly", SWITCH],
  ["R6", "A", "tripleMultiplier", whole(1, 5)],
  ["R7", "A", "dice.extra", whole(...DICE_LIMITS.extra)],
  ["R8", "H", "difficulties", tuple(whole(-50, 200), GAPS), authors(String(GAPS.indexOf("+1")))],
  ["R11", "H", "onlyGmVoids", SWITCH],
  ["R12", "A", "helpBonus", BONUS],
  ["R14", "A", "failureLimit", whole(1, 10)],
  ["R15", "R", "loneTripleWins", SWITCH],
  ["R17", "H", "creature.base", whole(-20, 50)],
  ["R17", "H", "creature.specialty", BONUS],
  ["R17", "H", "creature.weakness", BONUS],
  ["R17", "H", "creature.perRank", BONUS],
  ["R18", "H", "roles", list("FL.Role", 20, { roll: whole(-20, 20), vida: whole(1, 10_000), damage: FORMULA })],
  ["R18", "H", "creature.vidaPercentPerRank", decimal(0, 500)],
  ["R18", "H", "creature.damagePerRank", whole(0, 50)],
  ["R18", "H", "creature.damagePercentPerRank", decimal(0, 500)],
  ["R18", "H", "creature.bossTurns", whole(0, 4)],
  ["R18", "H", "creature.range", entryOf("rift.ranges")],
  ["R18", "H", "creature.reaction", RIFT_ATTRIBUTE],
  ["R19", "H", "creature.specialtyDifficulty", BONUS],
  ["R19", "H", "creature.weaknessDifficulty", BONUS],
  ["R20", "H", "unarmed.pair", PAIR],
  ["R20", "H", "unarmed.damage", FORMULA],
  ["R20", "H", "initiative", PAIR],
  ...abilitySwitches("R20", ...SHARED_SWITCHES),
  [
    "R26",
    "H",
    "ranges",
    list("FL.Range", 20, { squares: whole(0, HOUSE_LIMITS.range) }),
    authors("estendido", "estendido.squares"),
  ],
];

const LUA: Line[] = [
  ...COMBAT_SKILLS.map((skill): Line => ["L4", "H", `combatSkills.${skill}`, LUA_ATTRIBUTE]),
  ["L4", "H", "commonSkills", COMMON_SKILLS, authors("vontade", "enganacao", "intimidacao")],
  ["L6", "R", "attackerWinsTies", SWITCH],
  ["L7", "R", "halveVontade", SWITCH],
  ["L8", "A", "maxLevel", whole(1, 60)],
  ...POTES.map((pote): Line => ["L8", "A", `potes.${pote}`, whole(0, 30)]),
  ["L8", "R", "firstLevelTrains", SWITCH],
  ["L9", "A", "attributeEvery", whole(1, 60)],
  ["L9", "R", "raiseOneAttribute", SWITCH],
  ["L9", "H", "pointBuy.start", whole(0, 10)],
  ["L9", "H", "pointBuy.points", whole(0, 50)],
  ["L9", "H", "pointBuy.max", whole(0, 20)],
  ["L9", "H", "pointBuy.drops", whole(0, 5)],
  ["L10", "A", "classPoints.total", BONUS],
  ["L10", "A", "classPoints.defence", BONUS],
  ["L11", "H", "resources.base", whole(1, 1000)],
  ["L11", "H", "resources.vidaPerLevel", whole(0, 100)],
  ["L11", "H", "resources.vidaPerK", BONUS],
  ["L11", "H", "resources.energiaPerLevel", whole(0, 100)],
  ["L11", "H", "resources.energiaPerK", BONUS],
  ["L11", "A", "resources.attributeLevelBonus", whole(0, 100)],
  ["L13", "H", "basicAttack", FORMULA],
  ["L14", "H", "tiers", list("FL.Tier", 12, { min: PERCENT, max: PERCENT }), authors("normal", "ultimate")],
  ["L15", "A", "conversion.kit.die", whole(2, 20)],
  ["L15", "H", "conversion.kit.energia", decimal(0.5, 100)],
  ["L15", "H", "conversion.free.die", whole(2, 20)],
  ["L15", "H", "conversion.free.energia", decimal(0.5, 100)],
  ...abilitySwitches("L16", ...SHARED_SWITCHES, "reactionAlsoDefends"),
  ["L18", "A", "domador.dice", FORMULA],
  ["L18", "H", "domador.skill", { kind: "choice", options: ATTACK_SKILLS, term: "FL.Skill" }],
  ["L18", "R", "weapon.addsToFlat", SWITCH],
  ["L19", "H", "graveWoundPercent", PERCENT],
  ["L21", "A", "initiative", FORMULA],
  ["L22", "R", "blindDefence", SWITCH],
  ...abilitySwitches("L23", "costPerHit", "defesaPerHit", "defesaStopsDirect"),
  ["L24", "A", "defesaBase", whole(0, 200)],
  ["L25", "A", "clash.factor", decimal(0, 10)],
  ["L25", "R", "clash.weaponAfter", SWITCH],
  ["L25", "R", "clash.subtractDefesa", SWITCH],
  ["L26", "A", "regeneration.vida", FORMULA],
  ["L26", "A", "regeneration.energia", FORMULA],
  ["L27", "A", "deathWindow", whole(0, 12)],
  ["L28", "H", "rescue.skill", entryOf("lua.commonSkills")],
  ["L28", "H", "rescue.difficulty", whole(1, 200)],
  ["L28", "H", "rescue.vida", whole(1, 1000)],
  ["L28", "H", "rescue.retryNeedsGm", SWITCH],
  ["L29", "A", "weapon.dano", FORMULA],
  ["L29", "A", "weapon.buff", BONUS],
  ["L31", "A", "axes", { ...list("FL.Axis", 20), required: ["classe"] }],
  ["L32", "H", "currencies", CURRENCIES],
];

function settings(game: string, lines: Line[]): Setting[] {
  return lines.map(([rule, source, path, field, parts]) => ({ path: `${game}.${path}`, rule, source, field, parts }));
}

/** Every setting, in the order of the rules. */
export const CATALOG: readonly Setting[] = [...settings("rift", RIFT), ...settings("lua", LUA)];
