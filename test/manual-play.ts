/** A new table's automation, with the default house rules instead of the preset. Most tests count on their numbers. */
export const AUTOMATIC_PLAY: Record<string, unknown> = { houseRules: {} };

/**
 * The settings that a test's world starts with, unless the test gives its own: every step of a fight takes a click, and
 * every card stays open. With `{}` a world starts as a new table's does.
 */
export const MANUAL_PLAY: Record<string, unknown> = {
  ...AUTOMATIC_PLAY,
  opponentsDefend: false,
  usualReactions: false,
  applyAtOnce: false,
  foldCards: false,
};
