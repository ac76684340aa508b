import { registerGameTime } from "../platform/game-time.ts";

export function registerClocks(): void {
  registerGameTime();
}
