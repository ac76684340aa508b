/** What the table is told when a fight ends. It reads no fact that was secret, and tells only of the players' own. */
import { sum } from "../common/numbers.ts";
import { type Entry, factsOf } from "./record.ts";

export interface RecapLine {
  dealt: number;
  taken: number;
  healing: number;
  falls: number;
  /** Their hardest blow, and the ability that dealt it. */
  best: number;
  bestWith: string;
  attacks: number;
  hits: number;
}

/** `isThem` says whether one of the record's fighters is the character that the line is about. */
export function recapLine(entries: readonly Pick<Entry, "facts">[], isThem: (id?: string) => boolean): RecapLine {
  const changes = entries.flatMap((entry) => factsOf(entry, "change")).filter(({ secret }) => !secret);
  const [given, received] = [changes.filter(({ by }) => isThem(by)), changes.filter(({ who }) => isThem(who))];
  const blows = given.filter(({ who, vida = 0 }) => vida < 0 && !isThem(who));
  const [best] = blows.toSorted((a, b) => (a.vida ?? 0) - (b.vida ?? 0));
  const damageIn = (facts: { vida?: number }[]): number => sum(facts.map(({ vida = 0 }) => Math.max(0, -vida)));
  const attacks = entries
    .flatMap((entry) => factsOf(entry, "roll"))
    .filter(({ kind, who, secret }) => !secret && isThem(who) && (kind === "attack" || kind === "clash"));
  return {
    dealt: damageIn(blows),
    taken: damageIn(received),
    healing: sum(given.map(({ vida = 0 }) => Math.max(0, vida))),
    falls: sum(received.map(({ fell = 0 }) => fell)),
    best: damageIn(best ? [best] : []),
    bestWith: best?.ability ?? "",
    attacks: attacks.length,
    hits: attacks.filter(({ success }) => success).length,
  };
}
