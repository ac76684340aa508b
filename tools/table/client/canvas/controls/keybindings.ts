import { CONST } from "../../../common/constants.ts";
import { isTyping } from "../../apps/dom.ts";
import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import { i18n } from "../../core/i18n.ts";
import { strict } from "../../core/namespaces.ts";

export const MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" } as const;

interface Binding {
  /** A `KeyboardEvent#code`. */
  key: string;
  modifiers?: string[];
}

export interface KeyContext {
  key: string;
  action: string;
  event: KeyboardEvent;
  isShift: boolean;
  isControl: boolean;
  isAlt: boolean;
  hasModifier: boolean;
  modifiers: string[];
  up: boolean;
  repeat: boolean;
}

export interface KeyAction {
  name: string;
  hint?: string;
  editable?: Binding[];
  uneditable?: Binding[];
  /** Modifiers that may be held, or not. */
  reservedModifiers?: string[];
  restricted?: boolean;
  repeat?: boolean;
  precedence?: number;
  /** Returning true keeps the key from later actions and from the browser. */
  onDown?(context: KeyContext): unknown;
  onUp?(context: KeyContext): unknown;
}

const actions = new Map<string, KeyAction>();
let closed = false;
Hooks.once("i18nInit", () => (closed = true));

const bindingsOf = ({ uneditable = [], editable = [] }: KeyAction): Binding[] => [...uneditable, ...editable];

export const keybindings = strict("game.keybindings", {
  actions,

  register(namespace: string, name: string, action: KeyAction): void {
    if (closed) throw new Error(`The keybinding ${namespace}.${name} was registered after the init hook.`);
    const known: string[] = Object.values(MODIFIER_KEYS);
    const used = bindingsOf(action).flatMap(({ modifiers = [] }) => modifiers);
    const unknown = [...used, ...(action.reservedModifiers ?? [])].find((modifier) => !known.includes(modifier));
    if (unknown)
      throw new Error(`"${unknown}" in the keybinding ${namespace}.${name} is not one of ${known.join(", ")}.`);
    actions.set(`${namespace}.${name}`, action);
  },

  get(namespace: string, name: string): Binding[] {
    const action = actions.get(`${namespace}.${name}`);
    if (!action) throw new Error(`${namespace}.${name} is not a registered keybinding.`);
    return bindingsOf(action).map(({ key, modifiers = [] }) => ({ key, modifiers }));
  },
});

function matches(action: KeyAction, { code, repeat }: KeyboardEvent, held: string[]): boolean {
  if ((action.restricted && !game.user.isGM) || (repeat && !action.repeat)) return false;
  return bindingsOf(action).some(({ key, modifiers = [] }) => {
    const allowed = [...modifiers, ...(action.reservedModifiers ?? [])];
    return (
      key === code && modifiers.every((name) => held.includes(name)) && held.every((name) => allowed.includes(name))
    );
  });
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || isTyping()) return;
  const { code: key, repeat, shiftKey: isShift, altKey: isAlt } = event;
  const isControl = event.ctrlKey || event.metaKey;
  const modifiers = [isControl && "Control", isShift && "Shift", isAlt && "Alt"].filter((name) => name !== false);
  const up = event.type === "keyup";
  const context = { key, event, isShift, isControl, isAlt, hasModifier: modifiers.length > 0, modifiers, up, repeat };
  const rank = ({ precedence }: KeyAction): number => precedence ?? CONST.KEYBINDING_PRECEDENCE.NORMAL;
  const consumed = [...actions]
    .filter(([, action]) => matches(action, event, modifiers))
    .sort(([, a], [, b]) => rank(a) - rank(b))
    .some(([id, action]) => action[up ? "onUp" : "onDown"]?.({ ...context, action: id }));
  if (consumed) event.preventDefault();
}

export function listenToKeys(): void {
  // Foundry lists these texts in its Controls window. Looking them up reports any that is missing.
  for (const { name, hint = "" } of actions.values()) [name, hint].forEach((key) => i18n.localize(key));
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
}
