/** Reads what follows `/teste`: attributes or a skill, then perhaps a Rank or a number, Vantagem, and `Rl6`. */
import type { TestCommandOptions } from "../../actions/checks/api.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { Refusal } from "../../platform/refusal.ts";
import { durations, fold, lua, rift } from "../../rules/index.ts";
import { skillLabel } from "../../ui/labels.ts";
import { ENGLISH } from "./english.ts";

const EDGES = new Map<string, rift.Edge>([
  ["vantagem", "advantage"],
  ["advantage", "advantage"],
  ["desvantagem", "disadvantage"],
  ["disadvantage", "disadvantage"],
]);
const MAX_RANK_WORDS = 30;
const FILLER = /^(and|rank|dif|dificuldade|difficulty|cd|dc|contra|vs|com|with)$/;

/** Every name of an attribute or a skill, longest first. A link reads the same in either language. */
function vocabulary(): { name: string; id: string }[] {
  const skills = [...lua.skills(houseRules()).map(({ id }) => id), ...lua.CLEAN_ROLLS];
  const ids = [...rift.ATTRIBUTES, rift.FREE, ...skills];
  // The names that people see come first, in case the GM has given one skill the former name of another.
  return [skillLabel, (id: string) => id, (id: string) => ENGLISH[id] ?? id]
    .flatMap((nameOf) => ids.map((id) => ({ name: fold(nameOf(id)), id })))
    .sort((a, b) => b.name.length - a.name.length);
}

/** Pluses and commas only separate words, unless the GM has given a Rank a name such as "S+". */
function wordsOf(typed: string): string {
  const isRankName = (text: string): boolean => rift.findRankByName(text, houseRules())?.sign === "";
  return fold(typed.replace(/[^\s+,]*\+|,/g, (text) => `${isRankName(text) ? text : text.slice(0, -1)} `));
}

/** The words at the start of a text that name a Rank. A name that the GM gave may have several. */
function rankNameAt(text: string): string | undefined {
  const words = text.split(" ", MAX_RANK_WORDS);
  const starts = words.map((_, last) => words.slice(0, last + 1).join(" "));
  return starts.findLast((start) => rift.findRankByName(start, houseRules()));
}

/** A number is a Dificuldade, unless it follows the word "Rank" and the GM has named a Rank so. */
function readTerm(word: string, previous: string): TestCommandOptions {
  const rank = rift.findRankByName(word, houseRules());
  if (/^-?\d{1,3}$/.test(word) && !(rank && previous === "rank")) return { difficulty: Number(word) };
  if (/^rl\d+$/.test(word)) return { size: durations.parseClock(word) };
  if (EDGES.has(word)) return { edge: EDGES.get(word) };
  if (rank) return { rank: rank.id };
  throw new Refusal("FL.Test.Refusal.unknownWord", { word });
}

function readFormula(ids: string[]): TestCommandOptions {
  const attributes = ids.filter((id) => id === rift.FREE || rift.isAttribute(id));
  if (!ids.length) return {};
  if (!attributes.length && ids.length === 1) return { game: "lua", formula: ids };
  if (attributes.length !== ids.length || ids.length > 2) throw new Refusal("FL.Test.Refusal.badFormula");
  return { game: "rift", formula: [...ids, rift.FREE].slice(0, 2) };
}

export function parseTestCommand(typed: string): TestCommandOptions {
  const names = vocabulary();
  const nameAt = (text: string): (typeof names)[number] | undefined =>
    names.find(({ name }) => `${text} `.startsWith(`${name} `));
  const ids: string[] = [];
  const terms: TestCommandOptions = {};
  for (let rest = wordsOf(typed), previous = ""; rest;) {
    const named = nameAt(rest);
    const word = named?.name ?? rankNameAt(rest) ?? rest.split(" ", 1).join();
    rest = rest.slice(word.length + 1);
    // Between two attributes, "e" is the Portuguese "and", not Rank E.
    if (named) ids.push(named.id);
    else if (!FILLER.test(word) && !(word === "e" && ids.length && nameAt(rest))) {
      const term = readTerm(word, previous);
      if (Object.keys(term).some((key) => key in terms)) throw new Refusal("FL.Test.Refusal.repeatedWord", { word });
      Object.assign(terms, term);
    }
    previous = word;
  }
  const parsed = { ...terms, ...readFormula(ids) };
  if (parsed.game === "lua" && (terms.rank || terms.edge || terms.size)) throw new Refusal("FL.Test.Refusal.riftOnly");
  return parsed;
}
