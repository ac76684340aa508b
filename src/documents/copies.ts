import { copiesOf } from "../data/actor/in-play.ts";

/** What happens to one body, and so must not pass from a world actor to the copies of it that stand on scenes. */
const OWN_STATE = ["system.vida.value", "system.energia.value", "system.dyingTurns", "system.dead"];

/**
 * An unlinked token inherits every value that it has not changed for itself. Before a world actor is hurt or healed,
 * this writes the present values into its tokens, so that they stay as they are.
 */
export async function shieldCopies(actor: Actor.Implementation, changes: object): Promise<void> {
  const { getProperty, hasProperty } = foundry.utils;
  const changing = OWN_STATE.filter((path) => hasProperty(changes, path) && hasProperty(actor._source, path));
  if (!changing.length) return;
  for (const { token, _source: copy } of copiesOf(actor)) {
    const inherited = changing.filter((path) => getProperty(token?._source ?? {}, `delta.${path}`) === undefined);
    const kept = Object.fromEntries(inherited.map((path) => [`delta.${path}`, getProperty(copy, path)]));
    if (inherited.length && token?.isOwner) await token.update(kept);
  }
}
