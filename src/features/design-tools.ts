import { registerHouseRules } from "../platform/house-rules.ts";

export function registerDesignTools(): void {
  registerHouseRules(() => undefined);
}
