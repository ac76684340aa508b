import { openingSchema, type Effect, type Target } from "./exchange.ts";

/** R20: a rest that the GM grants, in either game. */
export class RestCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof openingSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = openingSchema;

  effectOn(victim: Target): Effect | null {
    // With no actor, only a GM's card counts.
    return this.actor.uuid ? null : { kind: "rest", source: this, victim };
  }
}
