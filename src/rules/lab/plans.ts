import type { GameRules, Plan } from "./game.ts";
import type { Kit, Stats } from "./kit.ts";

/** Conditions that stack can make new plans without end, so past this many the fight starts again with none. */
const MOST_PLANS = 50_000;

/** Works out each plan once, and keeps it. */
export class Plans {
  #count = 0;

  constructor(
    readonly game: GameRules,
    readonly kits: readonly Kit[],
  ) {}

  /** One for each of the user's actions. */
  between(user: Stats, target: Stats): Plan[] {
    return user.plans.get(target) ?? this.#make(user, target);
  }

  /** Call it only between fights. */
  forgetIfFull(): void {
    if (this.#count > MOST_PLANS) this.forget();
  }

  forget(): void {
    for (const kit of this.kits) kit.forget();
    this.#count = 0;
  }

  #make(user: Stats, target: Stats): Plan[] {
    const plans = user.kit.actions.map((move) => this.game.plan(user, move, target));
    user.plans.set(target, plans);
    this.#count += plans.length + 1;
    return plans;
  }
}
