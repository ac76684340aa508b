import { tell } from "./connection.ts";

type Listener = (...args: never[]) => unknown;

const listeners = new Map<string, Listener[]>();

/** `game.socket`: an event reaches every other tab, with the sender's user id appended. */
export const socket = {
  on(event: string, listener: Listener): void {
    listeners.set(event, [...(listeners.get(event) ?? []), listener]);
  },

  off(event: string, listener: Listener): void {
    listeners.set(event, listeners.get(event)?.filter((other) => other !== listener) ?? []);
  },

  emit(event: string, ...args: unknown[]): void {
    tell({ kind: "emit", event, args });
  },
};

export function receiveEvent(event: string, args: unknown[], userId: string): void {
  for (const listener of listeners.get(event) ?? []) Reflect.apply(listener, undefined, [...args, userId]);
}
