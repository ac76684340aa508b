/** What the forecast window shows of its figures and its fighters. */
import { fighterOf } from "../../data/actor/fighter.ts";
import { vitalsOf } from "../../data/actor/stored-vitals.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { sum } from "../../rules/common/numbers.ts";
import type { Estimate, Team } from "../../rules/lab/index.ts";
import { marginOf } from "../../rules/lab/statistics.ts";
import { type Forecast, VERDICT_LIMITS } from "../../rules/lab/verdict.ts";
import { roughChance, tenths, verdictName, verdictView, type VerdictView } from "../../ui/forecast.ts";
import { amount } from "../lab/figures.ts";
import type { Member } from "./lineup.ts";

/** The chance of falling from which someone is named as likely to. */
const LIKELY = 0.25;
const MOST_NAMED = 3;

interface Figure {
  text: string;
  margin: string;
  value: number;
}

export interface ResultView {
  verdict: VerdictView;
  near: string | false;
  figures: (Figure & { id: string })[];
  fallers: string;
  sample: string;
  tactics: string[];
  unused: string[];
}

export interface MemberView extends Omit<Member, "actor"> {
  img: string | null;
  vida: string | false;
  fell?: Figure;
  died?: Figure;
}

function chance(estimate: Estimate): Figure {
  const points = Math.max(1, Math.round(100 * marginOf(estimate)));
  return { text: roughChance(estimate.value), margin: `±${points}`, value: estimate.value };
}

function mean(estimate: Estimate): Figure {
  const margin = `±${tenths(Math.max(0.1, marginOf(estimate)))}`;
  return { text: tenths(estimate.value), margin, value: estimate.value };
}

function fallers({ fighters }: Forecast): string {
  const names = fighters
    .filter(({ team, fell }) => team === "party" && fell.value >= LIKELY)
    .sort((a, b) => b.fell.value - a.fell.value)
    .slice(0, MOST_NAMED)
    .map(({ name, fell }) => `${name} (${roughChance(fell.value)})`);
  return names.length ? t("FL.Forecast.likelyToFall", { names: listOf(names) }) : t("FL.Forecast.nobodyFalls");
}

export function resultView(forecast: Forecast, isRunning: boolean): ResultView {
  const { nearVerdict, fights, assumptions, unused } = forecast;
  const reasons = unused.map(({ reason, ...names }) => t(`FL.LabTerm.unused.${reason}`, names));
  return {
    verdict: verdictView(forecast),
    near: !isRunning && nearVerdict !== null && t("FL.Forecast.near", { verdict: verdictName(nearVerdict) }),
    figures: [
      ...(["wins", "losses", "unfinished"] as const).map((id) => ({ id, ...chance(forecast[id]) })),
      { id: "rounds", ...mean(forecast.rounds) },
    ],
    fallers: fallers(forecast),
    sample: t(isRunning ? "FL.Forecast.refining" : "FL.Forecast.ran", { fights: amount(fights) }),
    tactics: assumptions.map((code) => t(`FL.LabTerm.tactic.${code}`)),
    unused: [...new Set(reasons)],
  };
}

/** A row of several copies shows their average. */
export function memberView({ actor, ...member }: Member, team: Team, forecast: Forecast | null): MemberView {
  const fighter = fighterOf(actor);
  const vitals = fighter && vitalsOf(fighter);
  const copies = forecast?.fighters.filter((one) => one.team === team && one.id === member.uuid) ?? [];
  const fate = (which: "fell" | "died"): Figure | undefined => {
    if (!copies.length || member.absence) return undefined;
    const average = (part: keyof Estimate): number => sum(copies.map((copy) => copy[which][part])) / copies.length;
    return chance({ value: average("value"), low: average("low"), high: average("high") });
  };
  return {
    ...member,
    img: actor?.img ?? null,
    vida: vitals !== null && `${t("FL.Resource.vida")} ${vitals.vida}/${vitals.maxVida}`,
    fell: fate("fell"),
    died: forecast?.game === "lua" && team === "party" ? fate("died") : undefined,
  };
}

export function limitsText(): string {
  const { wins, unfinished, rounds } = VERDICT_LIMITS;
  const chances = Object.entries({ ...wins, unfinished }).map(([id, limit]) => [id, roughChance(limit)]);
  return t("FL.Forecast.limits", { ...Object.fromEntries(chances), rounds });
}
