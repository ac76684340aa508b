import { CATALOG } from "./catalog.ts";
import { DEFAULT_HOUSE_RULES } from "./defaults.ts";
import { valueAt, withValue } from "./edit.ts";
import type { Field, Setting } from "./fields.ts";
import { checkRules } from "./file.ts";
import type { HouseProblem } from "./problems.ts";
import type { HouseRules } from "./types.ts";

/** The setting that a path such as `rift.roles.2.vida` belongs to. */
export function settingAt(field: string): Setting | undefined {
  return CATALOG.find(({ path }) => `${field}.`.startsWith(`${path}.`));
}

/** What the value at a path accepts, be it a whole setting, a place in a tuple or a cell of a list. */
export function fieldAt(path: string): Field | undefined {
  const setting = settingAt(path);
  if (!setting || setting.path === path) return setting?.field;
  const { field } = setting;
  const [, column = ""] = path.slice(setting.path.length + 1).split(".");
  if (field.kind === "list") return Object.hasOwn(field.columns, column) ? field.columns[column] : undefined;
  return field.kind === "tuple" ? field.item : undefined;
}

/** The settings to drop for a problem: the one that it names or, if that is at its default, those it conflicts with. */
function settingsAtFault({ field }: HouseProblem, kept: Setting[]): Setting[] {
  const named = settingAt(field);
  if (!named || kept.includes(named)) return kept.filter((setting) => setting === named);
  const related = named.field.kind === "entry" ? named.field.list : named.path.replace(/\.\w+$/, "");
  return kept.filter(({ path }) => path.startsWith(related));
}

/** Makes usable rules out of whatever was stored. Valid settings are kept, and the others take their defaults. */
export function salvage(input: unknown): { rules: HouseRules; problems: HouseProblem[] } {
  const whole = checkRules(input);
  if (whole.ok) return { rules: whole.rules, problems: [] };
  const { problems } = whole;
  let kept = CATALOG.filter(({ path }) => valueAt(input, path) !== undefined);
  for (;;) {
    const checked = checkRules(kept.reduce((rules, { path }) => withValue(rules, path, valueAt(input, path)), {}));
    if (checked.ok) return { rules: checked.rules, problems };
    const dropped = checked.problems.flatMap((problem) => settingsAtFault(problem, kept));
    if (dropped.length === 0) return { rules: DEFAULT_HOUSE_RULES, problems };
    kept = kept.filter((setting) => !dropped.includes(setting));
  }
}
