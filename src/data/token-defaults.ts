/** The token that each type of actor starts with. The pack build reads this too, so it names no Foundry global. */

// CONST.TOKEN_DISPLAY_MODES and CONST.TOKEN_DISPOSITIONS.
const SHOWN = { never: 0, onHover: 30, toOwner: 40, always: 50 };
const SIDE = { hostile: -1, neutral: 0, friendly: 1 };

// Rotation is locked, because Foundry turns a token to face where it moves, which turns a portrait upside down.
const character = {
  lockRotation: true,
  actorLink: true,
  disposition: SIDE.friendly,
  displayName: SHOWN.onHover,
  displayBars: SHOWN.always,
  sight: { enabled: true },
};
const opponent = {
  lockRotation: true,
  actorLink: false,
  disposition: SIDE.hostile,
  displayName: SHOWN.onHover,
  displayBars: SHOWN.toOwner,
};
// "displace" is the way of moving that ignores walls.
const marker = {
  actorLink: true,
  movementAction: "displace",
  disposition: SIDE.neutral,
  displayName: SHOWN.never,
  displayBars: SHOWN.never,
};

const bars = (first: string | null, second: string | null): object => ({
  bar1: { attribute: first },
  bar2: { attribute: second },
});

export const TOKEN_DEFAULTS: Readonly<Record<string, object>> = {
  riftCharacter: { ...character, ...bars("vida", null) },
  riftCreature: { ...opponent, ...bars("vida", null) },
  luaCharacter: { ...character, ...bars("vida", "energia") },
  luaNpc: { ...opponent, ...bars("vida", "energia") },
  party: { ...character, ...bars(null, null), displayBars: SHOWN.never },
  clock: { ...marker, ...bars(null, null), width: 2, height: 2 },
  counter: { ...marker, ...bars(null, null) },
};
