/** The forecasts of a Fratura's encounters, against the default party as it is now. */
import type { GameId } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { verdictView, type VerdictView } from "../../ui/forecast.ts";
import { Roster } from "../lab/roster.ts";
import { defaultEntries, type Entry, sidesOf } from "./lineup.ts";
import { LiveForecast } from "./live.ts";
import { fighting } from "./run.ts";

export interface EncounterForecast {
  verdict: VerdictView | null;
  /** Shown while there is no verdict. */
  notice: string;
}

export type Candidates = Awaited<ReturnType<Roster["candidates"]>>;

export class EncounterForecasts {
  readonly #byScene = new Map<string, LiveForecast>();

  constructor(private readonly onChange: () => void) {}

  async view(sceneId: string, foes: Entry[], sceneRank: string): Promise<EncounterForecast> {
    const live = this.#byScene.get(sceneId) ?? new LiveForecast(this.onChange);
    this.#byScene.set(sceneId, live);
    const sides = await sidesOf({ party: defaultEntries(), foes }, false);
    live.follow(sides, { sceneRank });
    const notice =
      live.problem ||
      t(
        live.isRunning
          ? "FL.Forecast.working"
          : fighting(sides.party).length
            ? "FL.Forecast.allOut"
            : "FL.Fratura.noParty",
      );
    return { verdict: live.forecast && verdictView(live.forecast), notice };
  }

  candidates(game: GameId): Promise<Candidates> {
    return new Roster(game).candidates();
  }

  stop(): void {
    for (const live of this.#byScene.values()) live.clear();
  }
}
