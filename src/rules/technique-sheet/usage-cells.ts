/** The cells that say where and how often a technique can be used. */
import { ABILITY_LIMITS, type Usage } from "../abilities/ability.ts";
import { show } from "../common/errors.ts";
import { fold } from "../common/text.ts";
import { formatCounter, parseCounter } from "../durations/counters.ts";
import { MAX_RANGE } from "../rift/space.ts";
import { readPercent, wholeNumber } from "./cells.ts";
import { CellError } from "./problems.ts";
import type { Cells, Row } from "./row-cells.ts";
import { DISTANCES, PERIODS, type Wording } from "./words.ts";

/** `6`, `6 m`, `raio de 6 metros`, `Toque` or the name of a range. */
function readDistance(text: string, { ranges }: Wording): string {
  const word = DISTANCES.find(text);
  if (word) return word === "touch" ? "1" : "";
  const units = /(?<![a-z])(raio|radius|de|of|ate|m|metros?|met(?:er|re)s?|quadrados?|squares?)(?![a-z])\.?/g;
  const metres = wholeNumber(fold(text).replace(units, "").trim());
  if (metres !== undefined && metres <= MAX_RANGE) return metres === 0 ? "" : String(metres);
  const range = ranges.find(text);
  if (range) return range;
  throw new CellError("badDistance", { value: show(text), max: MAX_RANGE });
}

function writeDistance(distance: string, { ranges, language }: Wording): string {
  return /^\d+$/.test(distance) ? `${distance} m` : ranges.write(distance, language);
}

type Wait = Pick<Usage, "cooldown" | "recharge">;

/** `3 turnos`, `Ct6`, or both. */
function readWait(text: string): Wait {
  const wait = { cooldown: 0, recharge: 0 };
  for (const part of fold(text).split(/[;|+]/)) {
    const turns = wholeNumber(part.replace(/(turno|rodada|turn|round)s?/, "").trim());
    if (/^ ?ct/.test(part) && !wait.recharge) wait.recharge = parseCounter(part);
    else if (turns !== undefined && turns <= ABILITY_LIMITS.cooldown && !wait.cooldown) wait.cooldown = turns;
    else throw new CellError("badRecharge", { value: show(text), max: ABILITY_LIMITS.cooldown });
  }
  return wait;
}

function writeWait({ cooldown, recharge }: Wait, { language }: Wording): string {
  const turns = `${cooldown} ${language === "en" ? "turn" : "turno"}${cooldown === 1 ? "" : "s"}`;
  return [cooldown && turns, recharge && formatCounter(recharge)].filter(Boolean).join("; ");
}

type Uses = Pick<Usage, "uses" | "usesPer">;

/** `2 por descanso`, `1x/combate`, or a bare number, which a rest gives back. */
function readUses(text: string): Uses {
  const [, count = "", period = ""] = /^([\d.,]+) ?(?:x|vez(?:es)?|times?|usos?|uses?)?(.*)$/.exec(fold(text)) ?? [];
  const [uses, usesPer] = [wholeNumber(count), period ? PERIODS.find(period) : "rest"];
  if (uses && uses <= ABILITY_LIMITS.uses && usesPer) return { uses, usesPer };
  throw new CellError("badUses", { value: show(text), max: ABILITY_LIMITS.uses });
}

export function readUsage(row: Row, words: Wording): Omit<Usage, "activation"> {
  return {
    range: row.read("range", (text) => readDistance(text, words), ""),
    area: row.read("area", (text) => readDistance(text, words), ""),
    ...row.read("uses", readUses, { uses: 0, usesPer: "rest" }),
    ...row.read("recharge", readWait, { cooldown: 0, recharge: 0 }),
    threshold: row.read("threshold", (text) => readPercent(text, 100), 0),
  };
}

export function writeUsage(usage: Usage, words: Wording): Cells {
  return {
    range: writeDistance(usage.range, words),
    area: writeDistance(usage.area, words),
    uses: usage.uses ? `${usage.uses} ${PERIODS.write(usage.usesPer, words.language)}` : "",
    recharge: writeWait(usage, words),
    threshold: usage.threshold ? `${usage.threshold}%` : "",
  };
}
