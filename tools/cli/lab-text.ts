import type { ErrorData } from "../../src/rules/common/errors.ts";
import type { Estimate, FightReport, TierChance, Table, Warning } from "../../src/rules/lab/index.ts";
import type { Translate } from "./i18n.ts";

/** The saved rules' figures and, when there is a draft, the draft's. */
export type Compared<T> = readonly [T] | readonly [T, T];

const MAX_ROWS = 16;

/** Lays out rows of cells; the first column is aligned left and the rest right. */
export function grid(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string => cell[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0);
  return rows.map((row) => `  ${row.map(pad).join("   ")}`.trimEnd()).join("\n");
}

/** Every so many rows of a long table, always with the last. */
function sampled(x: number[]): number[] {
  const step = Math.ceil(x.length / MAX_ROWS);
  return x.filter((value, place) => place === 0 || place === x.length - 1 || value % step === 0);
}

/** Writes the lab's figures for a terminal. Where a draft changes one, it reads "saved → draft". */
export class LabText {
  readonly #t: Translate;

  constructor(t: Translate) {
    this.#t = t;
  }

  table(tables: Compared<Table>): string {
    const [{ id, unit }] = tables;
    const term = (part: string, data?: ErrorData): string => this.#t(`FL.LabTerm.table.${id}.${part}`, data);
    const columns = [...new Map(tables.flatMap(({ series }) => series).map((one) => [one.id, one])).values()];
    const cell = (column: string, x: number): string =>
      this.#compare(tables, (table) => {
        const value = table.series.find((one) => one.id === column)?.values[table.x.indexOf(x)];
        return value === undefined ? undefined : this.#number(value, unit);
      });
    const xs = sampled([...new Set(tables.flatMap(({ x }) => x))].sort((a, b) => a - b));
    return this.#section(
      term("title"),
      [...new Set(tables.map(({ data }) => term("note", data)))],
      [
        [term("x"), ...columns.map(({ key, data }) => this.#t(key, data))],
        ...xs.map((x) => [String(x), ...columns.map((column) => cell(column.id, x))]),
      ],
    );
  }

  fight(reports: Compared<FightReport>): string {
    const [{ game, fights, seed, maxRounds, assumptions }] = reports;
    const row = (name: string, unit: Table["unit"], pick: (report: FightReport) => Estimate): string[] => [
      this.#t(`FL.LabTerm.figure.${name}`),
      this.#compare(reports, (report) => this.#estimate(pick(report), unit)),
    ];
    const notes = [
      this.#t(`CLI.lab.sample.${game}`),
      this.#t("CLI.lab.run", { fights: fights.toLocaleString(this.#t.lang), seed, maxRounds }),
      ...assumptions.map((code) => `- ${this.#t(`FL.LabTerm.tactic.${code}`)}`),
    ];
    return this.#section(this.#t("CLI.lab.fight"), notes, [
      ...(["wins", "losses", "draws"] as const).map((name) => row(name, "chance", (report) => report[name])),
      row("rounds", "number", ({ rounds }) => rounds),
      row("falls", "number", ({ falls }) => falls.party),
      ...(game === "lua" ? [row("deaths", "number", ({ deaths }) => deaths.party)] : []),
    ]);
  }

  ladder(ladders: Compared<TierChance[]>, tierName: (id: string) => string): string {
    const chances = ladders.flat();
    const tiers = [...new Set(chances.map(({ tier }) => tier))];
    const cell = (level: number, tier: string): string =>
      this.#compare(ladders, (ladder) => {
        const chance = ladder.find((one) => one.level === level && one.tier === tier);
        return chance && this.#estimate(chance.down, "chance");
      });
    const levels = [...new Set(chances.map(({ level }) => level))];
    return this.#section(
      this.#t("FL.LabTerm.ladder.title"),
      [this.#t("FL.LabTerm.ladder.note")],
      [
        [this.#t("FL.LabTerm.table.hit.x"), ...levels.map(String)],
        ...tiers.map((tier) => [tierName(tier), ...levels.map((level) => cell(level, tier))]),
      ],
    );
  }

  warnings(lists: Compared<Warning[]>): string {
    const local = (value: string | number): string => value.toLocaleString(this.#t.lang);
    const sentence = ({ code, data }: Warning): string =>
      this.#t(
        `FL.LabTerm.warning.${code}`,
        Object.fromEntries(Object.entries(data).map(([key, value]) => [key, local(value)])),
      );
    const [saved = [], draft = saved] = lists.map((list) => list.map(sentence));
    const lines = [...new Set([...saved, ...draft])].map((text) => {
      if (saved.includes(text) && draft.includes(text)) return `- ${text}`;
      return `- ${this.#t(saved.includes(text) ? "CLI.lab.onlySaved" : "CLI.lab.onlyDraft", { text })}`;
    });
    return this.#section(this.#t("CLI.lab.warnings"), lines.length > 0 ? lines : [this.#t("CLI.lab.noWarnings")], []);
  }

  #section(title: string, notes: string[], rows: string[][]): string {
    return [title, ...notes.map((note) => `  ${note}`), ...(rows.length > 0 ? ["", grid(rows)] : [])].join("\n");
  }

  #compare<T>(sides: Compared<T>, write: (side: T) => string | undefined): string {
    return [...new Set(sides.map((side) => write(side) ?? "–"))].join(" → ");
  }

  #number(value: number, unit: Table["unit"]): string {
    const style = unit === "chance" ? ({ style: "percent", minimumFractionDigits: 2 } as const) : {};
    return value.toLocaleString(this.#t.lang, { ...style, maximumFractionDigits: 2 });
  }

  #estimate({ value, low, high }: Estimate, unit: Table["unit"]): string {
    return `${this.#number(value, unit)} (${this.#number(low, unit)}–${this.#number(high, unit)})`;
  }
}
