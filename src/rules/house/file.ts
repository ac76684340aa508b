import { show } from "../common/errors.ts";
import { CATALOG } from "./catalog.ts";
import { entriesAt, valueAt } from "./edit.ts";
import { HOUSE_LIMITS, type ListField } from "./fields.ts";
import { diff, isRecord, resolve } from "./overrides.ts";
import { type HouseProblem, houseProblem } from "./problems.ts";
import { checkShape } from "./schema.ts";
import type { Entry, HouseOverrides, HouseRules } from "./types.ts";

export const HOUSE_FILE = { format: "fratura-e-lua/house-rules", version: 1 } as const;

export type HouseCheck =
  { ok: true; rules: HouseRules; overrides: HouseOverrides } | { ok: false; problems: HouseProblem[] };

function listProblems(path: string, { required = [], reserved = [] }: ListField, entries: Entry[]): HouseProblem[] {
  const ids = entries.map(({ id }) => id.toLowerCase());
  const clashing = ids.flatMap((id, place) => {
    const code = reserved.includes(id) ? "reservedId" : ids.indexOf(id) < place ? "repeatedId" : null;
    return code ? [houseProblem(`${path}.${place}.id`, code, { value: show(entries[place]?.id) })] : [];
  });
  const missing = required.filter((id) => entries.every((entry) => entry.id !== id));
  return [...clashing, ...missing.map((id) => houseProblem(path, "requiredEntry", { value: show(id) }))];
}

/** The problems that only show when several settings are compared. */
function conflicts(rules: HouseRules): HouseProblem[] {
  const atLeast = (field: string, value: number, min: number): HouseProblem[] =>
    value < min ? [houseProblem(field, "belowMinimum", { value, min })] : [];
  const { tiers, pointBuy, classPoints } = rules.lua;
  return [
    ...CATALOG.flatMap(({ path, field }) => {
      if (field.kind === "list") return listProblems(path, field, entriesAt(rules, path));
      if (field.kind !== "entry") return [];
      const [value, ids] = [valueAt(rules, path), entriesAt(rules, field.list).map(({ id }) => id)];
      return ids.includes(String(value))
        ? []
        : [houseProblem(path, "notOneOf", { value: show(value), options: ids.join(", ") })];
    }),
    ...tiers.flatMap(({ min, max }, place) => atLeast(`lua.tiers.${place}.max`, max, min)),
    ...atLeast("lua.pointBuy.max", pointBuy.max, pointBuy.start),
    ...atLeast("lua.classPoints.total", classPoints.total, classPoints.defence),
  ];
}

/** The path of the first value that is nested past the limit, which no real setting comes near. */
function tooDeep(value: unknown, path: string[] = []): string[] | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (path.length >= HOUSE_LIMITS.depth) return path;
  for (const [key, child] of Object.entries(value)) {
    const found = tooDeep(child, [...path, key]);
    if (found) return found;
  }
}

/** Checks whole house rules, or only some changes. If there is any problem, nothing is accepted. */
export function checkRules(input: unknown): HouseCheck {
  const deep = tooDeep(input)?.join(".");
  if (deep) return { ok: false, problems: [houseProblem(deep, "houseTooDeep", { max: HOUSE_LIMITS.depth })] };
  const { output, problems } = checkShape(input);
  if (problems.length > 0) return { ok: false, problems };
  const rules = resolve(output as HouseOverrides);
  problems.push(...conflicts(rules));
  return problems.length > 0 ? { ok: false, problems } : { ok: true, rules, overrides: diff(rules) };
}

/** The text of a file that holds what differs from the defaults. */
export function exportRules(rules: HouseRules): string {
  return `${JSON.stringify({ ...HOUSE_FILE, rules: diff(rules) }, null, 2)}\n`;
}

export function importRules(text: string): HouseCheck {
  const refuse = (...problem: Parameters<typeof houseProblem>): HouseCheck => ({
    ok: false,
    problems: [houseProblem(...problem)],
  });
  if (text.length > HOUSE_LIMITS.fileLength)
    return refuse("", "houseFileTooLarge", { max: HOUSE_LIMITS.fileLength / 1000 });
  let file: unknown;
  try {
    file = JSON.parse(text.trim());
  } catch (error) {
    return refuse("", "notJson", { reason: error instanceof Error ? error.message : "" });
  }
  if (!isRecord(file) || file.format !== HOUSE_FILE.format) return refuse("format", "notHouseFile", HOUSE_FILE);
  const { format: _format, version, rules, ...extra } = file;
  if (version !== HOUSE_FILE.version) return refuse("version", "houseVersion", { ...HOUSE_FILE, value: show(version) });
  const [stray] = Object.keys(extra);
  return stray === undefined ? checkRules(rules) : refuse(stray, "unknownSetting");
}
