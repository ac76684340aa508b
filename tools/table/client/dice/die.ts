import { CONFIG } from "../core/config.ts";

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export interface DieData {
  number: number;
  faces: number;
  modifiers?: string[];
  results?: DieResult[];
}

const MOST_DICE = 999;

export class Die {
  readonly number: number;
  readonly faces: number;
  readonly modifiers: string[];
  results: DieResult[];

  constructor({ number, faces, modifiers = [], results = [] }: DieData) {
    if (number < 1 || number > MOST_DICE || faces < 1) {
      throw new Error(`The practice table rolls 1 to ${MOST_DICE} dice of at least one face, not ${number}d${faces}.`);
    }
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
  }

  get formula(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this.results.length ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  /** As in Foundry, a low random number gives a high face. */
  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  evaluate(): void {
    const roll = (): DieResult => ({ result: this.mapRandomFace(CONFIG.Dice.randomUniform()), active: true });
    this.results = Array.from({ length: this.number }, roll);
    for (const modifier of this.modifiers) {
      const sign = modifier.startsWith("kl") ? -1 : 1;
      const worstFirst = this.results.filter(({ active }) => active).sort((a, b) => sign * (a.result - b.result));
      const kept = Number(modifier.slice(2)) || 1;
      for (const dropped of worstFirst.slice(0, -kept)) Object.assign(dropped, { active: false, discarded: true });
    }
  }

  toJSON(): DieData & { class: string } {
    return { class: "Die", number: this.number, faces: this.faces, modifiers: this.modifiers, results: this.results };
  }
}
