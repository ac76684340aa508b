/** `/relogio ameaça oculto Rl6 Alarme`, and `[[/relogio Rl6 ameaça]]{Alarme}` in a journal. */
import type { NewClock } from "../../actions/clocks/create-clock.ts";
import type { Point } from "../../canvas/place-token.ts";
import { Refusal } from "../../platform/refusal.ts";
import { durations, fold } from "../../rules/index.ts";
import { addClock, askForClock } from "../../windows/clock-panel.ts";
import type { Command, Invocation } from "./registry.ts";

/** In both languages, whichever the reader's is: a journal is written once. */
const OPTIONS: [RegExp, NewClock][] = [
  [/^progresso?$/, { kind: "progresso" }],
  [/^(ameaca|threat)$/, { kind: "ameaca" }],
  [/^(tempo|time)$/, { kind: "tempo" }],
  [/^narrativ[ae]$/, { kind: "narrativa" }],
  [/^(rodada|round)$/, { kind: "tempo", pace: "round" }],
  [/^(hora|hour)$/, { kind: "tempo", pace: "hour" }],
  [/^(dia|day)$/, { kind: "tempo", pace: "day" }],
  [/^(ocult[oa]|hidden)$/, { visibility: "hidden" }],
  [/^secret[oa]?$/, { visibility: "secret" }],
];

function findOption(word: string): NewClock | undefined {
  return OPTIONS.find(([pattern]) => pattern.test(fold(word)))?.[1];
}

function optionOf(word: string): NewClock {
  const option = findOption(word);
  if (!option) throw new Refusal("FL.Clock.Refusal.unknownWord", { word });
  return option;
}

/**
 * Splits what follows the size into options and a name. A word for hiding is always an option, since mistaking it for
 * a name would show players the clock. The others begin many names, as in "Time bomb" or "time bomb", so they count
 * only in lower case, and beside a word for hiding or before a capital. Quotes keep a name whole.
 */
function splitName(text: string): { options: string[]; name: string } {
  const words = text.split(/\s+/).filter(Boolean);
  const hides = (word: string): boolean => Boolean(findOption(word)?.visibility);
  const end = words.findIndex((word) => !hides(word) && !(findOption(word) && word === word.toLowerCase()));
  const leading = end < 0 ? words : words.slice(0, end);
  const isNameNext = !/^\p{Ll}/u.test(words[leading.length] ?? "");
  const options = isNameNext ? leading : leading.slice(0, leading.findLastIndex(hides) + 1);
  const name = words.slice(options.length).join(" ");
  return { options, name: name.replace(/^["“](.*)["”]$/su, "$1") };
}

/** Options come before the size or just after it. A link is named by its label, so all its words are options. */
function read({ words, label }: Invocation): NewClock & { size: number } {
  const [, before = "", size = words, after = ""] = /^(.*?)(?<!\S)((?:rl\s*)?-?\d\S*)(.*)$/isu.exec(words) ?? [];
  const { options, name } = label ? { options: after.split(/\s+/), name: label } : splitName(after);
  const chosen = [...before.split(/\s+/), ...options].filter(Boolean).map(optionOf);
  return Object.assign({ size: durations.parseClock(size), name }, ...chosen);
}

async function add(invocation: Invocation, point?: Point): Promise<void> {
  await (invocation.words ? addClock(read(invocation), point) : askForClock());
}

export const clockCommand: Command = {
  names: ["relogio", "relógio", "clock"],
  icon: "fa-chart-pie",
  describe(invocation) {
    const { name, size } = read(invocation);
    return [name, durations.formatClock(size)].filter(Boolean).join(" · ");
  },
  run: add,
  drop: add,
};
