import { lacks } from "../core/version.ts";
import { Die } from "./die.ts";

export type Term = Die | { number: number } | { operator: string };

const TOKEN = /(\d*)d(\d+)((?:k[hl]\d*)*)|(\d+(?:\.\d+)?)|([-+*/()])|(\S)/gi;

export function parseFormula(formula: string): Term[] {
  const terms = [...formula.matchAll(TOKEN)].map(([, count, faces, modifiers, number, operator]): Term => {
    if (operator) return { operator };
    if (number) return { number: Number(number) };
    if (!faces) throw lacks(`the dice syntax of "${formula}"`);
    return new Die({
      number: Number(count || 1),
      faces: Number(faces),
      modifiers: modifiers?.toLowerCase().match(/k[hl]\d*/g) ?? [],
    });
  });
  totalOf(terms); // Throws on a malformed formula.
  return terms;
}

export function formulaOf(terms: Term[], show = (die: Die): unknown => die.formula): string {
  const words = terms.map((term) =>
    term instanceof Die ? show(term) : "number" in term ? term.number : term.operator,
  );
  return words.join(" ").replaceAll("( ", "(").replaceAll(" )", ")");
}

export function totalOf(terms: Term[]): number {
  let position = 0;
  const malformed = (): Error => new Error(`"${formulaOf(terms)}" is not a valid formula.`);

  function take(...operators: string[]): string | undefined {
    const term = terms[position];
    if (!term || !("operator" in term) || !operators.includes(term.operator)) return undefined;
    position++;
    return term.operator;
  }

  function factor(): number {
    const sign = take("+", "-");
    if (sign) return sign === "-" ? -factor() : factor();
    if (take("(")) {
      const inner = sum();
      if (!take(")")) throw malformed();
      return inner;
    }
    const term = terms[position++];
    if (!term || "operator" in term) throw malformed();
    return term instanceof Die ? (term.total ?? 0) : term.number;
  }

  function product(): number {
    let value = factor();
    for (let sign = take("*", "/"); sign; sign = take("*", "/"))
      value = sign === "*" ? value * factor() : value / factor();
    return value;
  }

  function sum(): number {
    let value = product();
    for (let sign = take("+", "-"); sign; sign = take("+", "-")) value += sign === "+" ? product() : -product();
    return value;
  }

  const total = sum();
  if (position < terms.length) throw malformed();
  return total;
}
