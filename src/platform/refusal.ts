import { RuleError } from "../rules/index.ts";
import { t, termLabel, type Placeholders } from "./i18n.ts";

/** Something that a person asked for and cannot have. It keeps its key, so each reader gets their own language. */
export class Refusal extends Error {
  constructor(
    readonly key: string,
    readonly data: Placeholders = {},
  ) {
    super(t(key, data));
  }
}

/** The rules name an attribute by its id. */
function worded({ code, data }: RuleError): Placeholders {
  const namesAttribute = code === "specialtyIsWeakness" || code === "repeatedAttribute";
  return namesAttribute ? { ...data, value: termLabel("Attribute", String(data.value)) } : data;
}

/** Any error as a refusal. One that we did not foresee is a bug, so it also goes to the console. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof RuleError) return new Refusal(`FL.Error.${error.code}`, worded(error));
  console.error(error);
  return new Refusal("FL.Refusal.unexpected", { cause: error instanceof Error ? error.message : String(error) });
}

/** Foundry's notifications take HTML, and ours often hold a name that a user typed. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(text), { console: false });
}

/** Runs what a person asked for, and tells them why if it does not happen. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify("warn", asRefusal(error).message);
  }
}

/** As `attempt`, for a macro: resolves to the action's result, or to null if it was refused. */
export async function outcomeOf<Result>(action: () => Promise<Result>): Promise<Result | null> {
  let result: Result | null = null;
  await attempt(async () => (result = await action()));
  return result;
}

export function requireGM(): void {
  if (!game.user.isGM) throw new Refusal("FL.Refusal.gmOnly");
}

export function requireOwner(document: { name: string; isOwner: boolean }): void {
  if (!document.isOwner) throw new Refusal("FL.Refusal.notOwner", { name: document.name });
}
