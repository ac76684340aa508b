/** What features draw on tokens. Nothing is painted again until what it shows has changed. */

/** The token's size in pixels, and a grid square's. */
export interface Box {
  width: number;
  height: number;
  square: number;
}

export interface TokenArt<Look = unknown> {
  /** All that decides the drawing, as plain data and for this user. Null draws nothing. */
  look(actor: Actor.Implementation): Look | null;
  /** Fills an empty container whose origin is the token's top left corner. */
  paint(layer: PIXI.Container, look: Look, box: Box, previous: Look | null): void;
}

export const tokenArts: TokenArt[] = [];

export function addTokenArt<Look>(art: TokenArt<Look>): void {
  tokenArts.push(art);
}

/** A clock or a free-standing counter: its token has no picture, ignores fog, and stays out of combat and targeting. */
export function isClockOrCounter(actor: { type: string } | null | undefined): boolean {
  return actor?.type === "clock" || actor?.type === "counter";
}
