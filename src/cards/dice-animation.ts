/** With Dice So Nice, nothing may follow from a roll until its dice stop. Without it, nothing waits. */

/** The module's promise never settles for dice that it chose not to show. */
const LONGEST_ROLL_MS = 10_000;

const rolling = new Map<string, Promise<unknown>>();

/** Call it as the message is created: asked later, the module would wait for dice that have already stopped. */
export function watchDice(message: ChatMessage.Implementation): void {
  const { id } = message;
  if (!id || !message.isRoll || !message.isContentVisible || !game.modules.get("dice-so-nice")?.active) return;
  // A browser draws no frames for a tab in the background, so the module's dice never stop there.
  if (document.hidden) return;
  const watching = new AbortController();
  const givenUp = new Promise((resolve) => {
    window.setTimeout(resolve, LONGEST_ROLL_MS);
    document.addEventListener("visibilitychange", resolve, { signal: watching.signal });
  });
  const stopped = Promise.race([game.dice3d?.waitFor3DAnimationByMessageID(id), givenUp]).finally(() => {
    rolling.delete(id);
    watching.abort();
  });
  rolling.set(id, stopped);
}

export function isRolling(message: ChatMessage.Implementation): boolean {
  return rolling.has(message.id ?? "");
}

export async function diceStopped(message: ChatMessage.Implementation): Promise<void> {
  await rolling.get(message.id ?? "");
}
