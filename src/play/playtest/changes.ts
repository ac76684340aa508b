/** Works out which entries of the record must be written for what has happened. It writes nothing itself. */
import { allReplies } from "../../cards/replies.ts";
import type { ClockData } from "../../data/actor/clock.ts";
import { combatOf } from "../../data/actor/in-play.ts";
import { isActionCard } from "../../data/message/action.ts";
import type { Card } from "../../data/message/card.ts";
import { DyingOrderCard } from "../../data/message/dying-cards.ts";
import { isRollRequest } from "../../data/message/roll-request.ts";
import { createdAt } from "../../data/receipts.ts";
import { belongsToCheck } from "../../platform/check-documents.ts";
import { currentGame, gameOf } from "../../platform/game-choice.ts";
import { derivedId } from "../../platform/ids.ts";
import { findActor } from "../../platform/lookup.ts";
import { standingCompletions } from "../../rules/durations/clock-count.ts";
import { refusalOf } from "../../rules/index.ts";
import { type Entry, factsOf, namedIn } from "../../rules/playtest/record.ts";
import { latestTriggers, partsOf } from "./card-facts.ts";
import { Cast } from "./cast.ts";
import { endFacts, type Ending, fightersIn, newcomersIn, roundsFought, startFacts } from "./fight-facts.ts";
import { type Batch, entryOf, type RecentPages, type StoredEntry } from "./pages.ts";
import type { Part } from "./parts.ts";
import { postRecap } from "./post-recap.ts";

type Actor = Actor.Implementation;
type Context = Omit<StoredEntry, "parts" | "revision">;

function actorsOn(card: Card): Actor[] {
  const others = isActionCard(card) ? card.targets : isRollRequest(card) ? card.asked : [];
  const named = [card instanceof DyingOrderCard ? card.fallen : card.actor, ...others];
  return named.flatMap(({ uuid }) => findActor(uuid) ?? []);
}

export class Changes {
  readonly #cast = new Cast();
  readonly #entries = new Map<string, StoredEntry>();

  constructor(private readonly pages: RecentPages) {}

  #entry(id: string): StoredEntry | undefined {
    return this.#entries.get(id) ?? this.pages.entry(id);
  }

  #fightEntries(fight: string): Entry[] {
    const fresh = [...this.#entries.values()].filter((entry) => entry.fight === fight).map(entryOf);
    return [...this.pages.entriesOfFight(fight).filter(({ id }) => !this.#entries.has(id)), ...fresh];
  }

  /** An entry keeps the time, the rules and the fight that it was first written with. */
  #put(context: Context, fresh: Part[]): void {
    const earlier = this.#entry(context.id);
    const kept = fresh.map(({ key, facts, isPartial }) => [key, (isPartial && earlier?.parts[key]) || facts] as const);
    // An empty part is stored only where it says that something was taken back.
    const parts = Object.fromEntries(kept.filter(([key, facts]) => facts.length > 0 || earlier?.parts[key]));
    if (JSON.stringify(parts) === JSON.stringify(earlier?.parts ?? {})) return;
    this.#entries.set(context.id, { ...(earlier ?? context), revision: earlier ? earlier.revision + 1 : 0, parts });
  }

  /** A card that is still being carried out is read when it is done. */
  addCard(card: Card): void {
    const actors = actorsOn(card);
    if ([card, ...allReplies(card)].some(({ status }) => status === "pending") || actors.some(belongsToCheck)) return;
    const at = createdAt(card.parent);
    const combat = actors.map(combatOf).find((one) => one && (one._stats.createdTime ?? 0) <= at);
    const rules = this.#cast.rulesId(actors[0] ? gameOf(actors[0].type) : currentGame());
    const context = { id: card.parent.id ?? "", at, rules, fight: combat?.id ?? undefined, round: combat?.round };
    // A card with impossible dice draws as an error, and has no facts.
    refusalOf(() => this.#put(context, partsOf(card, this.#cast)));
  }

  /** Takes out the completions of a clock that were undone. */
  addClock(clock: ClockData): void {
    for (const entry of latestTriggers(clock).flatMap(([id]) => this.#entry(id) ?? [])) {
      const isUndone = factsOf(entryOf(entry), "clock").some(({ lap }) => lap > standingCompletions(clock));
      if (isUndone) this.#put(entry, [{ key: "clock", facts: [] }]);
    }
  }

  /**
   * Until someone acts, the start follows the tracker, since opponents are often added after it has begun. After that,
   * a newcomer is recorded on arrival, since they may be gone from the tracker by the end.
   */
  addCombat(combat: Combat.Implementation): void {
    const id = combat.id ?? "";
    const [first] = fightersIn(combat);
    if (!first || !combat.started) return;
    const rules = this.#cast.rulesId(gameOf(first.type));
    const context = { id, at: combat._stats.modifiedTime ?? 0, rules, fight: id, round: combat.round };
    const start = this.#entry(id);
    if (!start || roundsFought(this.#fightEntries(id)) === 0) {
      return this.#put(context, [{ key: "start", facts: startFacts(combat, this.#cast) }]);
    }
    for (const copy of newcomersIn(combat, entryOf(start))) {
      this.#put({ ...context, id: derivedId(id, copy) }, [{ key: "arrival", facts: [{ type: "arrival", copy }] }]);
    }
  }

  /** The recap is posted first: it is safe to repeat, and a recorded end says that it needs no repeating. */
  async addEnd(ending: Ending): Promise<void> {
    const id = derivedId(ending.id, "end");
    const start = this.#entry(ending.id);
    if (!start || this.#entry(id)) return;
    const entries = this.#fightEntries(ending.id);
    const facts = endFacts(ending, entryOf(start), entries, this.#cast);
    const { game = currentGame() } = this.pages.rules(start.rules) ?? {};
    await postRecap(ending, { game, entries }, (one) => this.#cast.fighters[one] ?? this.pages.fighter(one));
    const at = entries.reduce((last, entry) => Math.max(last, entry.at), 0);
    this.#put({ id, at, rules: start.rules, fight: ending.id }, [{ key: "end", facts }]);
  }

  /** The entries that changed, with the rules and the fighters that they name. */
  batch(seenUntil: number): Batch {
    const entries = [...this.#entries.values()];
    const defined = <Value>(ids: string[], find: (id: string) => Value | undefined): Record<string, Value> =>
      Object.fromEntries(
        [...new Set(ids)].flatMap((id) => [find(id)].flatMap((value) => (value ? [[id, value]] : []))),
      );
    const [rules, named] = [
      entries.map((one) => one.rules),
      entries.flatMap((one) => entryOf(one).facts.flatMap(namedIn)),
    ];
    return {
      entries,
      rules: defined(rules, (id) => this.#cast.rules[id] ?? this.pages.rules(id)),
      fighters: defined(named, (id) => this.#cast.fighters[id] ?? this.pages.fighter(id)),
      seenUntil,
    };
  }
}
