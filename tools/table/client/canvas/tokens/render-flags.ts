import { lacks } from "../../core/version.ts";

export type Flags = Record<string, boolean | undefined>;

export interface FlagRule {
  propagate?: string[];
  /** Only stands for the flags that it propagates to. */
  alias?: boolean;
}

interface Flagged {
  applyRenderFlags(): void;
}

export const TOKEN_FLAGS: Record<string, FlagRule> = {
  redraw: { propagate: ["refresh"] },
  redrawEffects: {},
  refresh: {
    propagate: [
      "refreshState",
      "refreshTransform",
      "refreshMesh",
      "refreshNameplate",
      "refreshElevation",
      "refreshTurnMarker",
    ],
    alias: true,
  },
  refreshState: { propagate: ["refreshVisibility", "refreshTarget"] },
  refreshVisibility: {},
  refreshTransform: { propagate: ["refreshPosition", "refreshRotation", "refreshSize"], alias: true },
  refreshPosition: {},
  refreshRotation: {},
  refreshSize: {
    propagate: [
      "refreshPosition",
      "refreshShape",
      "refreshBars",
      "refreshEffects",
      "refreshNameplate",
      "refreshTarget",
      "refreshTooltip",
    ],
  },
  refreshElevation: { propagate: ["refreshTooltip"] },
  refreshMesh: {},
  refreshShape: { propagate: ["refreshVisibility", "refreshPosition", "refreshBorder", "refreshEffects"] },
  refreshBorder: {},
  refreshBars: {},
  refreshEffects: {},
  refreshNameplate: {},
  refreshTarget: {},
  refreshTooltip: {},
  refreshTurnMarker: {},
};

const pending = new Set<Flagged>();

/** Refreshes the objects that asked for it since the last frame, and no others. */
export function applyPendingFlags(): void {
  const objects = [...pending];
  pending.clear();
  for (const object of objects) object.applyRenderFlags();
}

export class RenderFlags {
  readonly #raised = new Set<string>();
  readonly #rules: Record<string, FlagRule>;
  readonly #object: Flagged;

  constructor(rules: Record<string, FlagRule>, object: Flagged) {
    this.#rules = rules;
    this.#object = object;
  }

  get size(): number {
    return this.#raised.size;
  }

  has(flag: string): boolean {
    return this.#raised.has(flag);
  }

  set(changes: Flags): void {
    for (const [flag, wanted] of Object.entries(changes)) {
      const rule = this.#rules[flag];
      if (!rule) throw lacks(`the render flag "${flag}"`);
      if (!wanted) continue;
      if (!rule.alias) this.#raised.add(flag);
      for (const next of rule.propagate ?? []) if (!this.has(next)) this.set({ [next]: true });
      pending.add(this.#object);
    }
  }

  /** Lowers every flag, and returns those that were up. */
  clear(): Flags {
    const flags = Object.fromEntries([...this.#raised].map((flag) => [flag, true]));
    this.#raised.clear();
    return flags;
  }
}
