import type { Page } from "@playwright/test";

export type Generation = 13 | 14;
export type UserKey = "gm" | "gm2" | "player1" | "player2";
export type Language = "pt-BR" | "en";

/** The example world, one with only its users, or a copy of a saved practice-table world. */
export type WorldSeed = "example" | "empty" | { folder: string };

/** All that differs between the practice table and Foundry. A host skips the test at a step that it cannot take. */
export interface Host {
  readonly generation: Generation;
  /** Takes a blank page into the game as this user. */
  enter(page: Page, user: UserKey, lang: Language): Promise<void>;
  /** Once the game is ready, clears away what the host itself puts in a test's way. */
  settle(page: Page): Promise<void>;
  /** Stops the server and starts it again on the same world. */
  restart(): Promise<void>;
  stop(): Promise<void>;
  /** While held, this tab's changes do not reach the server, as on a slow network. */
  setWritesHeld(page: Page, held: boolean): Promise<void>;
  /** Puts a token out of this tab's sight, as fog would. */
  setUnseen(page: Page, tokenId: string, unseen: boolean): Promise<void>;
  /** Runs `capture` with the canvas drawn at full resolution. */
  withSharpCanvas(page: Page, capture: () => Promise<unknown>): Promise<void>;
}
