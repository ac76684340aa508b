import { RuleError } from "../rules/index.ts";
import { type Placeholders, t, termLabel } from "./i18n.ts";

/** Something that a person asked for and cannot have. It keeps its key, so each reader gets their own language. */
export class Refusal extends Error {
  constructor(
    readonly key: string,
    readonly data: Placeholders = {},
  ) {
    super(t(key, data));
  }
}

/** Replaces an attribute's id with its translated name. */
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

/** Wraps a function of the macro API, so that a refusal is shown to the user and the call resolves to null. */
export function showingRefusals<Args extends unknown[], Result>(
  action: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result | null> {
  return async (...args) => {
    let result: Result | null = null;
    await attempt(async () => (result = await action(...args)));
    return result;
  };
}

export function requireGM(): void {
  if (!game.user.isGM) throw new Refusal("FL.Refusal.gmOnly");
}

export function requireOwner(document: { name: string; isOwner: boolean }): void {
  if (!document.isOwner) throw new Refusal("FL.Refusal.notOwner", { name: document.name });
}
