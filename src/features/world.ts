import { registerMigrations } from "../platform/migrations/register.ts";

export function registerWorld(): void {
  registerMigrations();
}
