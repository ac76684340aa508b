import { placeToken, type Point } from "../../canvas/place-token.ts";
import { t } from "../../platform/i18n.ts";
import { requireGM } from "../../platform/refusal.ts";
import { durations } from "../../rules/index.ts";

export interface NewCounter {
  name?: string;
  die?: number;
  /** HTML. The API takes plain text, and converts it. */
  description?: string;
  hidden?: boolean;
}

/** Makes a free-standing counter. `place` puts its token at a point or, if true, in the middle of the view. */
export async function createCounter(
  { name, die = durations.DEFAULT_DURATION.die, description = "", hidden = false }: NewCounter = {},
  { place = false }: { place?: Point | boolean } = {},
): Promise<Actor.Implementation | undefined> {
  requireGM();
  const system = { die: durations.checkCounterDie(die), description, hidden };
  const actor = await Actor.create({ type: "counter", name: name?.trim() || t("TYPES.Actor.counter"), system });
  if (actor && place) await placeToken(actor, place === true ? undefined : place);
  return actor;
}
