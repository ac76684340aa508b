/** The bar's keybindings. Foundry itself has the digits, Alt with a digit, and A C D E F Q R S T U W. */
import { SYSTEM_ID } from "../platform/system.ts";
import { range } from "../rules/common/numbers.ts";

export const MOVE_KEYS = range(1, 9).map((place) => `useMove${place}`);

const LETTERS = { focusBar: "KeyB", nextTarget: "KeyN", defend: "KeyG", endTurn: "KeyP" };

/** `press` returns whether the key did anything, so that one which did not is left for others. */
export function registerKeys(press: (name: string, isShift: boolean) => boolean): void {
  const { SHIFT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  for (const [name, key] of Object.entries(LETTERS)) {
    game.keybindings.register(SYSTEM_ID, name, {
      name: `FL.Bar.Key.${name}`,
      editable: [{ key }],
      reservedModifiers: name === "nextTarget" ? [SHIFT] : [],
      onDown: ({ isShift }) => press(name, Boolean(isShift)),
    });
  }
  MOVE_KEYS.forEach((name, place) => {
    game.keybindings.register(SYSTEM_ID, name, {
      name: `FL.Bar.Key.${name}`,
      editable: [{ key: `Digit${place + 1}`, modifiers: [SHIFT] }],
      onDown: () => press(name, false),
    });
  });
}

const MODIFIERS: Readonly<Record<string, string>> = { Shift: "⇧", Control: "Ctrl+", Alt: "Alt+" };

/** The key as this user has bound it, in short. Blank if it has none. */
export function keyLabel(name: string | undefined): string {
  const [binding] = name ? game.keybindings.get(SYSTEM_ID, name) : [];
  const held = (binding?.modifiers ?? []).map((modifier) => MODIFIERS[modifier] ?? `${modifier}+`);
  return held.join("") + (binding?.key.replace(/^(Key|Digit)/, "") ?? "");
}
