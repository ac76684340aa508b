import type { Translate } from "./i18n.ts";

export interface Command {
  run(args: string[], t: Translate): Promise<void> | void;
}

/** Each is loaded only when it runs, and has a `CLI.<name>.summary` and a `CLI.<name>.help` in lang/. */
export const COMMANDS: Record<string, () => Promise<Command>> = {
  table: () => import("./table.ts"),
  install: () => import("./install.ts"),
  lab: () => import("./lab.ts"),
  playtest: () => import("./playtest.ts"),
  techniques: () => import("./techniques.ts"),
};
