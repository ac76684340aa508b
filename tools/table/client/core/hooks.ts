type Listener = (...args: never[]) => unknown;

interface Registration {
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Registration[]> = {};
let lastId = 0;

function run(hook: string, { id, fn, once }: Registration, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    return Reflect.apply(fn, undefined, args);
  } catch (error) {
    console.error(`Error thrown in a listener of the "${hook}" hook.`, error);
    return undefined;
  }
}

export const Hooks = {
  events,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },

  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, which: number | Listener): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },

  /** Stops at the first listener that returns `false`. */
  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((registration) => run(hook, registration, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const registration of events[hook] ?? []) run(hook, registration, args);
    return true;
  },
};
