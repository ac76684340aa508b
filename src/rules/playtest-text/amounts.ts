/** Damage, healing and Energia, in words. */
import { sum } from "../common/numbers.ts";
import type { AbilityAmounts, Amounts } from "../playtest/amounts.ts";
import type { Section, Sentence, Words } from "./words.ts";

/** With fewer uses than this in all, nothing is said of who or what did the most. */
const FEW_USES = 10;
const MOST_NAMED = 4;
const BARS = { hasBars: true };

export function charactersSection({ characters }: Amounts, words: Words): Section {
  const party = characters.filter(({ side }) => side === "party");
  const [dealt, taken] = [sum(party.map((one) => one.dealt)), sum(party.map((one) => one.taken))];
  const [first] = party;
  const sentences: Sentence[] = [];
  if (dealt + taken > 0) {
    const totals = words.t("said.damage", { dealt, taken, healing: sum(party.map((one) => one.healing)) });
    const hasLeader = first && dealt > 0 && party.length > 1 && sum(party.map(({ uses }) => uses)) >= FEW_USES;
    const leader = hasLeader && words.t("said.leader", { name: first.name, share: words.percent(first.dealt / dealt) });
    sentences.push({ text: leader ? `${totals} ${leader}` : totals });
  }
  const tables = words.table("characters", characters, [
    { id: "character", cell: ({ name, side }) => ({ text: name, detail: words.t(`side.${side}`) }) },
    ...(["dealt", "taken", "healing"] as const).map((id) => words.amounts(id, characters, (one) => one[id], BARS)),
    ...(["regenerated", "energiaSpent", "energiaRegained", "falls", "deaths"] as const).map((id) =>
      words.amounts(id, characters, (one) => one[id]),
    ),
  ]);
  return { sentences, tables };
}

export function abilitiesSection({ abilities, unused }: Amounts, words: Words): Section {
  const nameOf = ({ name }: AbilityAmounts): string => name || words.t("noItem");
  const uses = sum(abilities.map((one) => one.uses));
  const ofParty = abilities.filter(({ side }) => side === "party");
  const [best] = ofParty.toSorted((a, b) => b.damage - a.damage);
  const idle = unused.filter(({ side }) => side === "party").map(({ name }) => name);
  const others = idle.length > MOST_NAMED + 1 ? [words.t("others", { number: idle.length - MOST_NAMED })] : [];
  const sentences: Sentence[] = [];
  if (uses > 0 && uses < FEW_USES) sentences.push({ text: words.t("said.fewUses", { count: uses }), tone: "small" });
  if (uses >= FEW_USES && best?.damage) {
    const share = words.percent(best.damage / sum(ofParty.map(({ damage }) => damage)));
    sentences.push({
      text: words.t("said.bestAbility", { name: nameOf(best), share, each: best.damage / (best.uses || 1) }),
    });
  }
  if (uses >= FEW_USES && idle.length > 0) {
    const names = words.list(others.length ? [...idle.slice(0, MOST_NAMED), ...others] : idle);
    sentences.push({ text: words.t("said.unused", { names }) });
  }
  const per = (amount: number, count: number): number => (count > 0 ? amount / count : 0);
  const tables = [
    ...words.table("abilities", abilities, [
      { id: "ability", cell: (one) => ({ text: nameOf(one), detail: words.t(`side.${one.side ?? "none"}`) }) },
      words.amounts("uses", abilities, (one) => one.uses),
      {
        id: "hits",
        cell: ({ successes, rolls }) => (rolls ? words.t("outOf", { part: successes, whole: rolls }) : "–"),
      },
      words.amounts("damage", abilities, (one) => one.damage, BARS),
      words.amounts("perUse", abilities, (one) => per(one.damage, one.uses)),
      words.amounts("healing", abilities, (one) => one.healing, BARS),
      words.amounts("energiaSpent", abilities, (one) => one.energiaSpent),
      words.amounts("perEnergia", abilities, (one) => per(one.damage, one.energiaSpent)),
      words.amounts("energiaGiven", abilities, (one) => one.energiaGiven),
    ]),
    ...words.table("unused", unused, [
      { id: "ability", cell: ({ name, side }) => ({ text: name, detail: words.t(`side.${side}`) }) },
      { id: "owners", cell: ({ owners }) => words.list(owners) },
    ]),
  ];
  return { sentences, tables };
}
