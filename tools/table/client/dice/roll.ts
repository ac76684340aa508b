import { asData, asList, getProperty, type Data } from "../../common/objects.ts";
import { CHAT_MODE_SETTING } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Die } from "./die.ts";
import { formulaOf, parseFormula, totalOf, type Term } from "./formula.ts";

export class Roll {
  readonly terms: Term[];
  _evaluated = false;

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }

  /** Fills in each `@path`. One that the data lacks becomes `missing`, or stays as it is. */
  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (text, path: string) => String(getProperty(data, path) ?? missing ?? text));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this(formula, data, options);
  }

  static validate(formula: string): boolean {
    try {
      parseFormula(formula.replace(/@[\w.]+/g, "1"));
      return true;
    } catch {
      return false;
    }
  }

  static fromData(data: Data): Roll {
    const roll = new this(String(data.formula), {}, asData(data.options));
    for (const [index, { results }] of asList(data.terms).entries()) {
      const term = roll.terms[index];
      if (term instanceof Die && Array.isArray(results)) term.results = results;
    }
    roll._evaluated = data.evaluated === true;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get result(): string {
    return formulaOf(this.terms, (die) => die.total);
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  get total(): number | undefined {
    return this._evaluated ? totalOf(this.terms) : undefined;
  }

  async evaluate(_options: { allowInteractive?: boolean } = {}): Promise<this> {
    if (this._evaluated) throw new Error("This Roll has already been evaluated and is now immutable.");
    this._evaluated = true;
    for (const die of this.dice) die.evaluate();
    if (!Number.isFinite(this.total)) throw new Error(`"${this.formula}" does not give a number.`);
    return this;
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const mode = options[CHAT_MODE_SETTING] ?? game.settings.get("core", CHAT_MODE_SETTING);
    return game.messages.documentClass.create({ ...data, rolls: [this] }, { ...options, [CHAT_MODE_SETTING]: mode });
  }

  toJSON(): Data {
    const { options, formula, total } = this;
    const terms = this.terms.map((term) => (term instanceof Die ? term.toJSON() : term));
    return { class: this.constructor.name, options, formula, terms, total, evaluated: this._evaluated };
  }
}
