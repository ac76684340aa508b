import { format } from "../dice/formula.ts";
import { formatClock, parseClock } from "../durations/clocks.ts";
import { DEFAULT_DURATION, type DurationSpec, type ModifierSpec } from "../durations/conditions.ts";
import { formatCounter, parseCounter } from "../durations/counters.ts";
import { needsValue } from "../durations/modifiers.ts";
import { show } from "../common/errors.ts";
import { plainDashes } from "../common/text.ts";
import { CellError } from "./problems.ts";
import { ATTRIBUTES, OPEN_DURATIONS, PLAIN_TARGETS, type Wording } from "./words.ts";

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

/** `Luta: -2`, `Defesa Total +1d4` or `Vantagem`. */
function readModifier(text: string, words: Wording): ModifierSpec {
  const cut = text.includes(":") ? text.indexOf(":") : plainDashes(text).search(/[+\d-]|$/);
  const target = readTarget(text.slice(0, cut), words);
  const formula = text.slice(cut).replace(":", "").trim();
  if (target && needsValue(target.target) === (formula !== ""))
    return { ...target, formula: formula && format(formula) };
  throw new CellError("badModifier", { value: show(text.trim()) });
}

export function readModifiers(text: string, words: Wording): ModifierSpec[] {
  return text.split(/[;,|\n]/).flatMap((part) => (part.trim() ? [readModifier(part, words)] : []));
}

export function writeModifiers(modifiers: readonly ModifierSpec[], { language, skills }: Wording): string {
  const write = ({ target, key, formula }: ModifierSpec): string => {
    const named = { attribute: ATTRIBUTES, skill: skills };
    const name =
      target === "attribute" || target === "skill"
        ? named[target].write(key, language)
        : PLAIN_TARGETS.write(target, language);
    return needsValue(target) ? `${name}: ${formula || 0}` : name;
  };
  return modifiers.map(write).join("; ");
}
