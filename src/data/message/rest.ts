import { actionCardSchema, type Effect, type Target } from "./action.ts";

/** R20: a rest that the GM grants, in either game. */
export class RestCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof actionCardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = actionCardSchema;

  get role(): "action" {
    return "action";
  }

  effectOn(victim: Target): Effect | null {
    // A rest card names no actor, which means that only a GM can post it.
    return this.actor.uuid ? null : { kind: "rest", source: this, victim };
  }
}
