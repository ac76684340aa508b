/** The window's answer to "how many of these make a hard fight?". It follows the fight, as the forecast does. */
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { asRefusal } from "../../platform/refusal.ts";
import type { HowMany } from "../../rules/lab/forecast.ts";
import type { Forecast } from "../../rules/lab/verdict.ts";
import { roughChance, verdictName, verdictView, type VerdictView } from "../../ui/forecast.ts";
import type { Member, Sides } from "./lineup.ts";
import { countOpponents, type ForecastOptions, setupOf, withCount } from "./run.ts";

export interface CountView {
  question: string;
  /** Blank while it is still counting. */
  answer: string;
  steps: { count: number; verdict: VerdictView; wins: string; label: string; isAnswer: boolean }[];
}

function answerText({ count, verdict, tried }: HowMany, name: string): string {
  if (count !== null && verdict !== null) {
    const key = verdict === "hard" ? "FL.Forecast.howMany.answer" : "FL.Forecast.howMany.jump";
    return t(key, { count, name, verdict: verdictName(verdict) });
  }
  const stalled = tried.find(({ forecast }) => forecast.verdict === "stalemate");
  if (stalled) return t("FL.Forecast.howMany.stalls", { count: stalled.count, name });
  return t("FL.Forecast.howMany.none", { count: tried.length, name });
}

export class LiveCount {
  #steps: Forecast[] = [];
  #answer = { text: "", count: 0 };
  #signature = "";
  #running = new AbortController();

  constructor(
    readonly uuid: string,
    private readonly onChange: () => void,
  ) {}

  view(sides: Sides, foe: Member, options: ForecastOptions): CountView {
    const name = foe.actor?.token?.baseActor?.name ?? foe.name;
    const signature = JSON.stringify([
      setupOf({ ...sides, foes: withCount(sides.foes, foe, 1) }, options),
      houseRules(),
    ]);
    if (signature !== this.#signature) {
      this.stop();
      [this.#signature, this.#steps, this.#answer] = [signature, [], { text: "", count: 0 }];
      void this.#count(sides, foe, options, name);
    }
    const steps = this.#steps.map((forecast, place) => {
      const [count, verdict, wins] = [place + 1, verdictView(forecast), roughChance(forecast.wins.value)];
      const label = t("FL.Forecast.howMany.use", { count, verdict: verdict.name, wins });
      return { count, verdict, wins, label, isAnswer: count === this.#answer.count };
    });
    return { question: t("FL.Forecast.howMany.ask", { name }), answer: this.#answer.text, steps };
  }

  stop(): void {
    this.#running.abort();
  }

  async #count(sides: Sides, foe: Member, options: ForecastOptions, name: string): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    const onEstimate = (forecast: Forecast): void => {
      if (signal.aborted) return;
      this.#steps.push(forecast);
      this.onChange();
    };
    const answer = await countOpponents(sides, foe, options, { signal, onEstimate }).then(
      (found) => ({ text: answerText(found, name), count: found.count ?? 0 }),
      (error) => ({ text: signal.aborted ? "" : asRefusal(error).message, count: 0 }),
    );
    if (signal.aborted) return;
    this.#answer = answer;
    this.onChange();
  }
}
