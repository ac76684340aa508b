/** The forecast's macro API. It is also all that the rest of the system loads on demand to reach it. */
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { oneOf } from "../../rules/common/check.ts";
import type { HowMany } from "../../rules/lab/forecast.ts";
import type { Difficulty, Forecast } from "../../rules/lab/verdict.ts";
import {
  combatLineup,
  type Counted,
  defaultEntries,
  entriesOf,
  type Lineup,
  type Named,
  selectionLineup,
  sidesOf,
} from "./lineup.ts";
import { countOpponents, type ForecastOptions, runForecast, setupOf } from "./run.ts";
import { showForecast, type Source } from "./window.ts";

export interface Fight {
  party?: Counted[];
  opponents?: Counted[];
  /** Where the sides that are not given come from. */
  from?: Exclude<Source, "list">;
}

const FROM = ["tracker", "selection"] as const;

/** A side that is not given comes from `from`. Without that, the party is the default one. */
async function lineupOf({ party, opponents, from }: Fight): Promise<Lineup> {
  const sources = { tracker: () => combatLineup(game.combat), selection: selectionLineup };
  const rest = from ? sources[oneOf(FROM, from, "from")]() : { party: defaultEntries(), foes: [] };
  return {
    party: party === undefined ? rest.party : await entriesOf(party, "party"),
    foes: opponents === undefined ? rest.foes : await entriesOf(opponents, "opponents"),
  };
}

export async function open({ rested, ...fight }: Fight & { rested?: boolean } = {}): Promise<void> {
  const { party, opponents, from } = fight;
  await showForecast(party || opponents ? await lineupOf(fight) : from && oneOf(FROM, from, "from"), { rested });
}

export async function run({ party, opponents, from, ...options }: Fight & ForecastOptions = {}): Promise<Forecast> {
  const lineup = await lineupOf({ party, opponents, from: from ?? (opponents ? undefined : "tracker") });
  return runForecast(setupOf(await requireOneGame(lineup, options), options));
}

export async function howMany(
  opponent: Named,
  { party, opponents, from, ...options }: Fight & ForecastOptions & { difficulty?: Difficulty } = {},
): Promise<HowMany> {
  const lineup = await lineupOf({ party, opponents, from });
  const counted = (await entriesOf([opponent], "opponent")).slice(0, 1);
  const sides = await requireOneGame({ ...lineup, foes: [...lineup.foes, ...counted] }, options);
  const foe = counted.length ? sides.foes.pop() : undefined;
  if (!foe) throw new Refusal("FL.Lab.Refusal.notActor");
  if (foe.absence) throw new Refusal("FL.Forecast.Refusal.out", { name: foe.name });
  return countOpponents(sides, foe, options);
}

/** The window can mark who is left out, but a macro would never know. */
async function requireOneGame(lineup: Lineup, { rested = false }: ForecastOptions): ReturnType<typeof sidesOf> {
  const sides = await sidesOf(lineup, rested);
  const stranger = [...sides.party, ...sides.foes].find(({ absence }) => absence === "otherGame");
  if (stranger)
    throw new Refusal("FL.Lab.Refusal.cannotFight", { name: stranger.name, game: t(`FL.Game.${sides.game}`) });
  return sides;
}
