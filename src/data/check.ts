import { asRefusal, notify } from "../platform/refusal.ts";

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

export function checkChanges(document: { system: object }, changes: object): void {
  if (!isChecked(document.system)) return;
  const changed: unknown = foundry.utils.getProperty(foundry.utils.expandObject(changes), "system");
  document.system.check(foundry.utils.mergeObject(document.system.toObject(), changed ?? {}, { inplace: false }));
}

/** For `_preCreate` and `_preUpdate`, where a macro's bad value is met and `false` cancels the write. */
export function passesCheck(document: { system: object }, changes: object = {}): boolean {
  try {
    checkChanges(document, changes);
    return true;
  } catch (error) {
    notify("warn", asRefusal(error).message);
    return false;
  }
}
