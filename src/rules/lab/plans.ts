import { answer, type GameRules, type Plan } from "./game.ts";
import type { Kit, Stats } from "./kit.ts";

/** Conditions that stack can make new plans without end, so past this many the fight starts again with none. */
const MOST_PLANS = 50_000;

/** All that one fighter can do to another. */
export interface Matchup {
  /** One for each of the user's actions. */
  plans: Plan[];
  /** The same, in the order in which the tactics consider them. It is null until first needed. */
  ranked: Plan[] | null;
}

/** Works out each plan once, and keeps it. */
export class Plans {
  #count = 0;
  #targets = 0;

  constructor(
    readonly game: GameRules,
    readonly kits: readonly Kit[],
  ) {}

  between(user: Stats, target: Stats): Matchup {
    return user.matchups[target.number] ?? this.#make(user, target);
  }

  /** Call it only between fights. */
  forgetIfFull(): void {
    if (this.#count > MOST_PLANS) this.forget();
  }

  forget(): void {
    for (const kit of this.kits) kit.forget();
    this.#count = this.#targets = 0;
  }

  #make(user: Stats, target: Stats): Matchup {
    const plans = user.kit.actions.map((move, place): Plan => {
      const { test, gap, defence } = this.game.plan(user, move, target);
      const answered = target.isHelpless && move.isDefended ? { ...defence, test: null, chance: 1 } : defence;
      return { move, place, user, target, test, gap, defence: answer(answered), worth: 0, answers: null };
    });
    this.#count += plans.length + 1;
    target.number ||= ++this.#targets;
    return (user.matchups[target.number] = { plans, ranked: null });
  }
}
