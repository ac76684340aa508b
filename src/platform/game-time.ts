/** Stores how much game time has passed. Each clock remembers the last reading that it handled. */
import { SYSTEM_ID } from "./system.ts";

export interface PassedTime {
  /** Rounds that the GM passed outside any combat. */
  rounds: number;
  /** Days of travel, and the world time at the end of the latest ones. */
  days: number;
  arrivals: number[];
}

declare global {
  interface SettingConfig {
    "fratura-e-lua.passedTime": Partial<PassedTime>;
  }
}

const followers: (() => void)[] = [];

export function passedTime(): PassedTime {
  return { rounds: 0, days: 0, arrivals: [], ...game.settings.get(SYSTEM_ID, "passedTime") };
}

/** Calls back on every client when the GM passes a round outside combat, or a day of travel. */
export function onTimePassed(follower: () => void): void {
  followers.push(follower);
}

/** Where each source of time that feeds a pace stands now. Every combat is a source of rounds. */
export function timeReadings(pace: string): { of: string; at: number }[] {
  if (pace === "hour") return [{ of: pace, at: Math.floor(game.time.worldTime) }];
  if (pace === "day") return [{ of: pace, at: passedTime().days }];
  const ended = game.combats.map(({ id, round }) => ({ of: id, at: Math.max(0, (round ?? 0) - 1) }));
  return [{ of: pace, at: passedTime().rounds }, ...ended];
}

export function registerGameTime(): void {
  game.settings.register(SYSTEM_ID, "passedTime", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: () => followers.forEach((follower) => follower()),
  });
}
