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
  [/^(oculto|hidden)$/, { visibility: "hidden" }],
  [/^secreto?$/, { visibility: "secret" }],
];

function optionOf(word: string): NewClock {
  const option = OPTIONS.find(([pattern]) => pattern.test(fold(word)))?.[1];
  if (!option) throw new Refusal("FL.Clock.Refusal.unknownWord", { word });
  return option;
}

/** Options come before the size and the name after it. A link is named by its label, so all its words are options. */
function read({ words, label }: Invocation): NewClock & { size: number } {
  const [, before = "", size = words, after = ""] = /^(.*?)(?<!\S)((?:rl\s*)?-?\d\S*)(.*)$/isu.exec(words) ?? [];
  const options = `${before} ${label && after}`.split(/\s+/).filter(Boolean).map(optionOf);
  return Object.assign({ size: durations.parseClock(size), name: label || after.trim() }, ...options);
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
