/** Anything rollable can be dragged to the hotbar. Its macro holds ids only, never a name that a user typed. */
import { SYSTEM_ID } from "./system.ts";

export const ROLL_DRAG = `${SYSTEM_ID}.roll`;

/** `skipDialog` serves a use that asks first, and `ask` one that rolls at once. */
export type ItemUse = (item: Item.Implementation, options: { skipDialog?: boolean; ask?: boolean }) => unknown;

const uses = new Map<string, ItemUse>();

/** Says what a hotbar macro does with an actor's item of this type. */
export function defineItemUse(type: Item.SubType, use: ItemUse): void {
  uses.set(type, use);
}

export function useOf(item: Item.Implementation): ItemUse | undefined {
  return item.actor && !item.pack ? uses.get(item.type) : undefined;
}

/** A sheet marks a roll with `draggable="true" data-roll="impeto livre"`, and `data-quick` if it needs no dialog. */
export function dragRolls(sheet: HTMLElement, actor: Actor.Implementation): void {
  sheet.addEventListener("dragstart", (event) => {
    const handle = [...sheet.querySelectorAll<HTMLElement>("[data-roll]")].find((one) => one === event.target);
    if (!handle) return;
    const { roll = "", quick } = handle.dataset;
    const data = { type: ROLL_DRAG, actor: actor.uuid, formula: roll.split(" "), skipDialog: quick !== undefined };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  });
}
