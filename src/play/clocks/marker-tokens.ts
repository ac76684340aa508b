/**
 * Keeps a clock or a free-standing counter in step with its tokens. Hiding either one hides the other, so that the
 * canvas, the panel and the chat agree, and so that a token stays hidden if its actor is deleted.
 */
import { clockOf } from "../../data/actor/clock.ts";
import { counterOf } from "../../data/actor/counter.ts";
import { execute } from "../../platform/executor.ts";
import { attempt } from "../../platform/refusal.ts";

type Actor = Actor.Implementation;
type Token = TokenDocument.Implementation;

/** Undefined for an actor that is neither a clock nor a counter. */
function isHidden(actor: Actor | null | undefined): boolean | undefined {
  const clock = clockOf(actor);
  return clock ? clock.visibility === "hidden" : counterOf(actor)?.hidden;
}

function tokensOnAnyScene({ id }: Actor): Token[] {
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id));
}

/** A clock that is shown again keeps its progress secret, so that one click never reveals the count. */
function followToken({ actor }: Token, hidden: boolean): void {
  if (!actor || (isHidden(actor) ?? hidden) === hidden) return;
  const system = clockOf(actor) ? { visibility: hidden ? "hidden" : "secret" } : { hidden };
  void attempt(() => actor.update({ system }));
}

/** Hides or shows every token of a clock or counter, to match it. */
export async function matchTokens(actor: Actor): Promise<void> {
  const hidden = isHidden(actor);
  if (hidden === undefined || actor.pack) return;
  for (const token of tokensOnAnyScene(actor)) {
    if (token.hidden !== hidden && isHidden(actor) === hidden) await token.update({ hidden });
  }
}

/**
 * A counter that never had a token rolls on every scene, but one whose last token is deleted has left play. It is
 * paused until it gets a token again, as it does when one is cut and pasted.
 */
function followPresence({ actorId }: Token): void {
  const find = (): Actor | undefined => game.actors.get(actorId ?? "");
  if (!counterOf(find())) return;
  execute(async () => {
    const counter = counterOf(find());
    if (!counter) return;
    const paused = tokensOnAnyScene(counter.parent).length === 0;
    if (paused ? counter.paused : !counter.awaitsToken) return;
    await counter.parent.update({ system: { paused, awaitsToken: paused } });
  });
}

export function watchMarkerTokens(): void {
  Hooks.on("preCreateToken", (token) => {
    if (isHidden(token.actor)) token.updateSource({ hidden: true });
    else if (token.hidden) followToken(token, true);
  });
  Hooks.on("preUpdateToken", (token, { hidden }) => {
    if (typeof hidden === "boolean" && hidden !== token.hidden) followToken(token, hidden);
  });
  Hooks.on("updateActor", (actor, changes) => {
    const touches = ["system.visibility", "system.hidden"].some((path) => foundry.utils.hasProperty(changes, path));
    if (touches) execute(() => matchTokens(actor));
  });
  Hooks.on("createToken", followPresence);
  Hooks.on("deleteToken", followPresence);
  Hooks.on("deleteScene", ({ tokens }) => tokens.forEach(followPresence));
}
