import { actorsWhere } from "../../platform/live-index.ts";
import { durations } from "../../rules/index.ts";
import { flag, html, integer, text, type ValuesOf } from "../fields.ts";

const schema = () => ({
  description: html(),
  /** It shrinks in place, and is 0 once the effect has ended. */
  die: integer(durations.DEFAULT_DURATION.die),
  hidden: flag(),
  paused: flag(),
  /** True if it was paused because its last token was deleted, so that a new token resumes it. */
  awaitsToken: flag(),
  example: flag(),
  /** The turn card that last moved it, written with that change. */
  lastTurn: text(),
});
type Schema = ReturnType<typeof schema>;

/** R23: a Contador that belongs to the scene and not to a creature. It rolls once a round. */
export class CounterData extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema = schema;

  check({ die }: ValuesOf<Schema>): void {
    if (die !== 0) durations.checkCounterDie(die);
  }

  get ended(): boolean {
    return this.die === 0;
  }

  isVisibleTo(user: User.Implementation = game.user): boolean {
    return user.isGM || !this.hidden;
  }

  protected override async _preUpdate({ system: changed }: { system?: Partial<ValuesOf<Schema>> }): Promise<void> {
    if (changed?.paused === false && this.awaitsToken) changed.awaitsToken = false;
  }
}

export function counterOf(actor: { system: object } | null | undefined): CounterData | null {
  return actor?.system instanceof CounterData ? actor.system : null;
}

const counterActors = actorsWhere(({ type }) => type === "counter");

export function allCounters(): CounterData[] {
  return counterActors().flatMap((actor) => counterOf(actor) ?? []);
}
