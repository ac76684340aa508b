/** The cells that say what a technique does. One row holds at most one effect of each kind. */
import { ABILITY_LIMITS, type AmountEffect, type Effect, type Recipients, splitNames } from "../abilities/ability.ts";
import { show } from "../common/errors.ts";
import { format } from "../dice/formula.ts";
import { DEFAULT_DURATION, type DurationSpec, OWN_ROLL } from "../durations/conditions.ts";
import { readCount, readPercent } from "./cells.ts";
import { readCondition, readDuration, writeCondition, writeDuration } from "./condition-cells.ts";
import { CellError } from "./problems.ts";
import type { Cells, Row } from "./row-cells.ts";
import { ANY_CLASS, type Column, MOMENTS, RECIPIENTS, type RowType, type Wording } from "./words.ts";

export type DiceType = "damage" | Exclude<AmountEffect["type"], "energia">;

/** The effects that have a column of their own, in the order in which a row gives them. */
export const COLUMN_EFFECTS = ["remove", "energia", "summon", "clock"] as const satisfies Column[];

/** `Em quem` holds for the whole row, but an attack that helps its user's side still strikes the other one. */
function diceRecipients(type: RowType, to: Recipients): Recipients {
  if (type !== "attack") return to;
  return to === "allies" || to === "enemies" ? "enemies" : "targets";
}

/** `Ritual: +2`. */
function readClock(text: string): { name: string; formula: string } {
  const cut = text.lastIndexOf(":");
  if (cut < 1) throw new CellError("badClockMove", { value: show(text) });
  return { name: text.slice(0, cut).trim(), formula: format(text.slice(cut + 1)) };
}

function readDice(row: Row, type: RowType, diceType: DiceType, base: Pick<Effect, "to" | "onHit">): Effect[] {
  const formula = row.read("dice", format, "");
  const to = row.word("diceTo", RECIPIENTS) || diceRecipients(type, base.to);
  const hits = row.read("hits", (text) => readCount(text, 1, ABILITY_LIMITS.hits), 1);
  const drain = row.read("drain", (text) => readPercent(text, ABILITY_LIMITS.drain), 0);
  if (diceType === "damage") return [{ ...base, type: diceType, to, formula, hits, drain }];
  if (hits > 1) row.refuse("hits", "needsDamage");
  if (drain > 0) row.refuse("drain", "needsDamage");
  return formula ? [{ ...base, type: diceType, to, formula }] : [];
}

/** `diceType` is what the row's dice are for. */
export function readEffects(row: Row, type: RowType, diceType: DiceType, words: Wording): Effect[] {
  const base = { to: row.word("to", RECIPIENTS) || "targets", onHit: row.word("when", MOMENTS) !== "always" } as const;
  const effects = readDice(row, type, diceType, base);
  const summoned = row.name("summon");
  const duration = row.read<DurationSpec | null>("duration", readDuration, null);

  // A stance is always shown as a condition, and a duration alone makes one unless it is a summon's.
  const implied = (type === "stance" && !row.text("condition")) || (duration !== null && !summoned);
  const condition = readCondition(row, words, { duration, implied });
  if (condition && type === "reduction" && effects.length > 0 && condition.modifiers.length === 0) {
    condition.modifiers.push({ target: "damageTaken", key: "", formula: `-${OWN_ROLL}` });
  }
  if (condition) effects.push({ ...base, type: "condition", condition });

  const removed = row.name("remove");
  if (removed) effects.push({ ...base, type: "remove", names: ANY_CLASS.find(removed) ? [] : splitNames(removed) });
  const energia = row.read("energia", format, "");
  if (energia) effects.push({ ...base, type: "energia", formula: energia });
  if (summoned)
    effects.push({ ...base, type: "summon", name: summoned, duration: duration ?? { ...DEFAULT_DURATION } });
  const clock = row.read("clock", readClock, null);
  if (clock) effects.push({ ...base, type: "clock", ...clock });
  return effects;
}

function writeEffect(effect: Effect, words: Wording): Cells {
  switch (effect.type) {
    case "damage": {
      const { formula, hits, drain } = effect;
      return { dice: formula, hits: hits > 1 ? String(hits) : "", drain: drain ? `${drain}%` : "" };
    }
    case "energia":
      return { energia: effect.formula };
    case "condition":
      return writeCondition(effect.condition, words);
    case "remove":
      return { remove: effect.names.join(", ") || ANY_CLASS.write("any", words.language) };
    case "summon":
      return { summon: effect.name, duration: writeDuration(effect.duration, words) };
    case "clock":
      return { clock: `${effect.name}: ${effect.formula}` };
    default:
      return { dice: effect.formula };
  }
}

/** Writes effects into one row. Those that have no dice column must share their recipients and their moment. */
export function writeEffects(effects: readonly Effect[], type: RowType, words: Wording): Cells {
  const { language } = words;
  const written = effects.map((effect) => ({ ...effect, cells: writeEffect(effect, words) }));
  const rolled = written.find(({ cells }) => "dice" in cells);
  const { to = "targets", onHit = true } = written.find((effect) => effect !== rolled) ?? rolled ?? {};
  const cells: Cells = {
    to: to === "targets" ? "" : RECIPIENTS.write(to, language),
    when: onHit ? "" : MOMENTS.write("always", language),
    diceTo: rolled && rolled.to !== diceRecipients(type, to) ? RECIPIENTS.write(rolled.to, language) : "",
  };
  return written.reduce((row, effect) => ({ ...effect.cells, ...row }), cells);
}
