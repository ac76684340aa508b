/**
 * The settings that a test's world starts with, unless the test gives its own: every step of a fight takes a click, and
 * every card stays open. With `{}` a world starts as a new table's does.
 */
export const MANUAL_PLAY: Record<string, unknown> = {
  opponentsDefend: false,
  usualReactions: false,
  applyAtOnce: false,
  foldCards: false,
};
