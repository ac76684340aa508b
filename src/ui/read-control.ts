import { Refusal } from "../platform/refusal.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type Value = string | number | boolean | null;

const LARGEST = 99_999;

export function isControl(target: EventTarget | null): target is Control {
  if (!target || !("localName" in target) || !("name" in target)) return false;
  return ["input", "select", "textarea"].includes(String(target.localName)) && Boolean(target.name);
}

/**
 * What was typed in a control, as a value. `data-type` is `integer`, `decimal` or `pool`: an integer that also takes `+5` and `-3` as
 * changes, which it returns as text. `data-min` and `data-max` bound it, and `data-optional` reads a blank as null.
 */
export function readControl(control: Control, typed: string): Value {
  const { type } = control.dataset;
  const min = Number(control.dataset.min || -LARGEST);
  const max = Number(control.dataset.max || LARGEST);
  const text = typed.trim();
  if (!type) {
    if (control.required && !text) throw new Refusal("FL.Refusal.blank");
    return text;
  }
  if (!text && "optional" in control.dataset) return null;
  const value = readNumber(text, type === "decimal");
  if (type === "pool" && /^[+−-]/.test(text)) {
    return value < 0 ? String(value) : `+${value}`;
  }
  if (value < min || value > max) throw new Refusal("FL.Refusal.outOfRange", { value, min, max });
  return value;
}

function readNumber(text: string, fractions: boolean): number {
  const plain = text.replace("−", "-").replace(/^([+-])\s+/, "$1");
  if (fractions && /^[+-]?\d+([.,]\d+)?$/.test(plain)) return Number(plain.replace(",", "."));
  if (/^[+-]?\d+$/.test(plain)) return Number(plain);
  if (!text) throw new Refusal("FL.Refusal.blankNumber");
  throw new Refusal(fractions ? "FL.Refusal.notNumber" : "FL.Refusal.notInteger", { value: text });
}
