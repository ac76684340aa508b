/** A record as a JSON file. A file with any problem is refused whole, naming each field. */
import { show } from "../common/errors.ts";
import { checkRules } from "../house/file.ts";
import { isRecord } from "../house/overrides.ts";
import { type Entry, factsOf, namedIn, type PlaytestRecord } from "./record.ts";
import { checked, ENTRY, FIGHTER, ID, PLAYTEST_LIMITS, type PlaytestProblem, problemAt, RULES } from "./schema.ts";

export const PLAYTEST_FILE = { format: "fratura-e-lua/playtest", version: 1 } as const;

export type RecordCheck = { ok: true; record: PlaytestRecord } | { ok: false; problems: PlaytestProblem[] };

export function refusal(...problem: Parameters<typeof problemAt>): RecordCheck {
  return { ok: false, problems: [problemAt(...problem)] };
}

export const tooLarge = (): RecordCheck =>
  refusal("", "playtestFileTooLarge", { max: PLAYTEST_LIMITS.fileLength / 1e6 });

/** One entry to a line, so that two exports can be compared. */
export function exportRecord({ entries, ...rest }: PlaytestRecord): string {
  const head = JSON.stringify({ ...PLAYTEST_FILE, ...rest }).slice(0, -1);
  return `${head},"entries":[\n${entries.map((entry) => JSON.stringify(entry)).join(",\n")}\n]}\n`;
}

/** The problems that only show when an entry is compared with the rest of the file. */
function conflicts(entry: Entry, { rules, fighters }: PlaytestRecord, place: string): PlaytestProblem[] {
  const missing = [
    ...(entry.rules in rules ? [] : [{ value: entry.rules, list: "rules" }]),
    ...entry.facts.flatMap(namedIn).flatMap((value) => (value in fighters ? [] : { value, list: "fighters" })),
  ];
  const aimless = factsOf(entry, "roll").filter(({ difficulty, against }) => difficulty === undefined && !against);
  const impossible = factsOf(entry, "tick").filter(({ die, face }) => face > die);
  return [
    ...missing.map(({ value, list }) => problemAt(place, "playtestNotListed", { value: show(value), list })),
    ...aimless.map(() => problemAt(`${place}.difficulty`, "missingValue")),
    ...impossible.map(({ die, face }) => problemAt(place, "badFace", { sides: die, value: face })),
  ];
}

/** Checks a parsed file. `placeOf` names an entry in a problem. */
export function checkRecord(file: unknown, placeOf = (index: number): string => `entries.${index}`): RecordCheck {
  if (!isRecord(file) || file.format !== PLAYTEST_FILE.format)
    return refusal("format", "notPlaytestFile", PLAYTEST_FILE);
  const { format: _format, version, table, rules, fighters, entries, ...extra } = file;
  if (version !== PLAYTEST_FILE.version) {
    return refusal("version", "houseVersion", { ...PLAYTEST_FILE, value: show(version) });
  }
  const [stray] = Object.keys(extra);
  if (stray !== undefined) return refusal(show(stray), "playtestUnknownField");
  if (!isRecord(rules)) return refusal("rules", "notGroup", { value: show(rules) });
  if (!isRecord(fighters)) return refusal("fighters", "notGroup", { value: show(fighters) });
  if (!Array.isArray(entries)) return refusal("entries", "notList", { value: show(entries) });

  const problems: PlaytestProblem[] = [];
  const hasEnough = (): boolean => problems.length >= PLAYTEST_LIMITS.problems;
  const record: PlaytestRecord = {
    table: checked(ID, table, "table", problems) ?? "",
    rules: {},
    fighters: {},
    entries: [],
  };
  for (const [id, value] of Object.entries(rules)) {
    const set = !hasEnough() && checked(ID, id, "rules", problems) && checked(RULES, value, `rules.${id}`, problems);
    if (!set) continue;
    const check = checkRules(set.changes);
    if (check.ok) record.rules[id] = { game: set.game, changes: check.overrides };
    else problems.push(...check.problems);
  }
  for (const [id, value] of Object.entries(fighters)) {
    const fighter =
      !hasEnough() && checked(ID, id, "fighters", problems) && checked(FIGHTER, value, `fighters.${id}`, problems);
    if (fighter) record.fighters[id] = fighter;
  }
  // With the lists at fault, every entry would only repeat that it names what they lack.
  for (const [index, value] of problems.length > 0 ? [] : entries.entries()) {
    if (hasEnough()) break;
    const entry = checked(ENTRY, value, placeOf(index), problems);
    if (!entry) continue;
    problems.push(...conflicts(entry, record, placeOf(index)).slice(0, 1));
    record.entries.push(entry);
  }
  record.entries.sort((a, b) => a.at - b.at);
  return problems.length > 0
    ? { ok: false, problems: problems.slice(0, PLAYTEST_LIMITS.problems) }
    : { ok: true, record };
}

export function importRecord(text: string): RecordCheck {
  if (text.length > PLAYTEST_LIMITS.fileLength) return tooLarge();
  let file: unknown;
  try {
    file = JSON.parse(text.trim());
  } catch (error) {
    return refusal("", "notJson", { reason: error instanceof Error ? error.message : "" });
  }
  return checkRecord(file);
}
