import { asRefusal, notify } from "../platform/refusal.ts";
import { refusalOf, RuleError } from "../rules/index.ts";

/**
 * A data model that refuses bad input. Its schema cannot, because Foundry clamps numbers silently and hides a stored
 * document that fails validation. `check` throws the reason, and must not depend on the house rules, which change.
 */
interface Checked {
  check(source: object): void;
  toObject(): object;
}

function isChecked(system: object): system is Checked {
  return "check" in system;
}

/** Throws the reason why a document cannot take these changes. With no changes, it checks the document as it is. */
export function checkChanges({ system }: { system: object }, changes?: object): void {
  if (!isChecked(system)) return;
  const changed: unknown = foundry.utils.getProperty(foundry.utils.expandObject(changes ?? {}), "system");
  try {
    system.check(foundry.utils.mergeObject(system.toObject(), changed ?? {}, { inplace: false }));
  } catch (error) {
    // A fault that is already stored, as an older version may have allowed, must not block damage or any other update.
    const wasThere =
      changes &&
      error instanceof RuleError &&
      refusalOf(() => system.check(system.toObject()))?.message === error.message;
    if (!wasThere) throw error;
  }
}

/** For `_preCreate` and `_preUpdate`, where a macro's bad value is met and `false` cancels the write. */
export function passesCheck(document: { system: object }, changes?: object): boolean {
  try {
    checkChanges(document, changes);
    return true;
  } catch (error) {
    notify("warn", asRefusal(error).message);
    return false;
  }
}
