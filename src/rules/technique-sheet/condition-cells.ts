import { splitNames } from "../abilities/ability.ts";
import { format } from "../dice/formula.ts";
import { formatClock, parseClock } from "../durations/clocks.ts";
import { type ConditionSpec, conditionSpec, DEFAULT_DURATION, type DurationSpec } from "../durations/conditions.ts";
import { FORBIDDEN, type Forbidden, type ModifierSpec, OWN_ROLL, RESOURCES } from "../durations/conditions.ts";
import { formatCounter, parseCounter } from "../durations/counters.ts";
import { needsValue } from "../durations/modifiers.ts";
import { show } from "../common/errors.ts";
import { plainDashes } from "../common/text.ts";
import { CellError } from "./problems.ts";
import type { Cells, Row } from "./row-cells.ts";
import { ANSWERS, ATTRIBUTES, FORBIDDEN_ACTS, OPEN_DURATIONS, OWN_ROLL_NAMES, PLAIN_TARGETS } from "./words.ts";
import { RESOURCE_NAMES, type Wording } from "./words.ts";

/** `Ct8`, `Rl6`, `Ativa: its cost` or `Até remover`. */
export function readDuration(text: string): DurationSpec {
  if (/^ct/i.test(text)) return { ...DEFAULT_DURATION, type: "counter", die: parseCounter(text) };
  if (/^rl/i.test(text)) return { ...DEFAULT_DURATION, type: "clock", size: parseClock(text) };
  const [word = "", ...rest] = text.split(":");
  const cost = rest.join(":").trim();
  const type = OPEN_DURATIONS.find(word);
  if (type === "active" || (type && !cost)) return { ...DEFAULT_DURATION, type, cost };
  throw new CellError("badDuration", { value: show(text) });
}

export function writeDuration({ type, die, size, cost }: DurationSpec, { language }: Wording): string {
  if (type === "counter") return formatCounter(die);
  if (type === "clock") return formatClock(size);
  return OPEN_DURATIONS.write(type, language) + (type === "active" && cost ? `: ${cost}` : "");
}

function readTarget(name: string, words: Wording): Omit<ModifierSpec, "formula"> | undefined {
  const [target, attribute, skill] = [PLAIN_TARGETS.find(name), ATTRIBUTES.find(name), words.skills.find(name)];
  if (target) return { target, key: "" };
  if (attribute) return { target: "attribute", key: attribute };
  return skill === undefined ? undefined : { target: "skill", key: skill };
}

/** A formula, or the word for the ability's own roll with its sign. */
function readValue(text: string): string {
  if (!OWN_ROLL_NAMES.find(text)) return format(text);
  return plainDashes(text).startsWith("-") ? `-${OWN_ROLL}` : OWN_ROLL;
}

function writeValue(formula: string, { language }: Wording): string {
  return formula.replace(OWN_ROLL, OWN_ROLL_NAMES.write("roll", language));
}

/** Splits a cell such as `Luta: -2; Defesa Total +1d4; Vantagem` into names and their values. */
function namedValues(cell: string): { text: string; name: string; value: string }[] {
  return splitNames(cell).map((text) => {
    const cut = text.includes(":") ? text.indexOf(":") : plainDashes(text).search(/[+\d-]|$/);
    return { text, name: text.slice(0, cut), value: text.slice(cut).replace(":", "").trim() };
  });
}

function readModifiers(cell: string, words: Wording): ModifierSpec[] {
  return namedValues(cell).map(({ text, name, value }) => {
    const target = readTarget(name, words);
    if (target && needsValue(target.target) === (value !== ""))
      return { ...target, formula: value && readValue(value) };
    throw new CellError("badModifier", { value: show(text) });
  });
}

/** `Vida: -1d4; Energia: +2`. */
function readPerTurn(cell: string): ConditionSpec["perTurn"] {
  const perTurn = { vida: "", energia: "" };
  for (const { text, name, value } of namedValues(cell)) {
    const resource = RESOURCE_NAMES.find(name);
    if (!resource || !value || perTurn[resource]) throw new CellError("badPerTurn", { value: show(text) });
    perTurn[resource] = readValue(value);
  }
  return perTurn;
}

/** `Agir`, `Reagir`, or both. */
function readForbidden(cell: string, { language }: Wording): Forbidden[] {
  const named = cell.split(/[,;|/+\n]|\s(?:e|ou|and|or)\s/i).map((word) => FORBIDDEN_ACTS.read(word, language));
  return FORBIDDEN.filter((act) => named.includes(act));
}

/** The row's condition, if any cell gives it one. `implied` says that the row has one in any case. */
export function readCondition(
  row: Row,
  words: Wording,
  { duration, implied }: { duration: DurationSpec | null; implied: boolean },
): ConditionSpec | null {
  const blank = conditionSpec();
  const condition = conditionSpec({
    text: row.text("conditionText"),
    modifiers: row.read("modifiers", (cell) => readModifiers(cell, words), []),
    perTurn: row.read("perTurn", readPerTurn, blank.perTurn),
    forbids: row.read("forbids", (cell) => readForbidden(cell, words), []),
    stacks: row.word("stacks", ANSWERS) === "yes",
  });
  if (!implied && !row.name("condition") && JSON.stringify(condition) === JSON.stringify(blank)) return null;
  // L17: a condition belongs to its ability, so one with no name of its own goes by the ability's.
  return { ...condition, name: row.name("condition") || row.text("name"), duration: duration ?? blank.duration };
}

function writeModifiers(modifiers: readonly ModifierSpec[], words: Wording): string {
  const { language, skills } = words;
  const write = ({ target, key, formula }: ModifierSpec): string => {
    const named = { attribute: ATTRIBUTES, skill: skills };
    const name =
      target === "attribute" || target === "skill"
        ? named[target].write(key, language)
        : PLAIN_TARGETS.write(target, language);
    return needsValue(target) ? `${name}: ${writeValue(formula || "0", words)}` : name;
  };
  return modifiers.map(write).join("; ");
}

export function writeCondition(condition: ConditionSpec, words: Wording): Cells {
  const { language } = words;
  const { name, text, duration, modifiers, perTurn, forbids, stacks } = condition;
  const changes = RESOURCES.filter((resource) => perTurn[resource]).map(
    (resource) => `${RESOURCE_NAMES.write(resource, language)}: ${writeValue(perTurn[resource], words)}`,
  );
  return {
    condition: name,
    conditionText: text,
    duration: writeDuration(duration, words),
    modifiers: writeModifiers(modifiers, words),
    perTurn: changes.join("; "),
    forbids: forbids.map((act) => FORBIDDEN_ACTS.write(act, language)).join(", "),
    stacks: stacks ? ANSWERS.write("yes", language) : "",
  };
}
