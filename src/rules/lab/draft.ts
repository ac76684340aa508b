/** Chooses encounters of rising difficulty for a party, by simulating them. */
import { type Difficulty, type Forecast, isAtLeast } from "./verdict.ts";

export interface Candidate {
  id: string;
  /** Its maximum Vida. The larger of two leads, and the smaller follows. */
  size: number;
  /** How far it is from the Rank or level that is wanted. The nearest are tried first. */
  distance: number;
  /** Someone with a name of their own, who may lead a fight and never comes in numbers. */
  isUnique?: boolean;
}

export type Group = { id: string; count: number }[];

export interface DraftedEncounter {
  opponents: Group;
  forecast: Forecast;
}

/** A rough forecast has a wider margin, and serves to search. Whatever is chosen is checked by a full one. */
type Judge = (opponents: Group, isRough: boolean) => Forecast | Promise<Forecast>;

/** [H] An evening's fights, each with the chance of winning to settle near if no group gives its difficulty. */
const EVENING: { difficulty: Difficulty; wins: number }[] = [
  { difficulty: "easy", wins: 0.99 },
  { difficulty: "fair", wins: 0.91 },
  { difficulty: "hard", wins: 0.73 },
];
/** A crowd is slow to play, so a stronger leader is tried before more followers are. */
const MOST = { leaders: 7, kindsOfFollower: 3, followers: 5 };

class Search {
  readonly #known = new Map<string, DraftedEncounter>();
  readonly chosen: DraftedEncounter[] = [];

  constructor(
    private readonly candidates: readonly Candidate[],
    private readonly judge: Judge,
  ) {}

  async #rough(opponents: Group): Promise<DraftedEncounter> {
    const key = JSON.stringify(opponents);
    const tried = this.#known.get(key) ?? { opponents, forecast: await this.judge(opponents, true) };
    this.#known.set(key, tried);
    return tried;
  }

  #isChosen({ opponents }: DraftedEncounter): boolean {
    return this.chosen.some((other) => other.opponents === opponents);
  }

  /** The nearest first, and of those the ones that no other encounter uses. */
  #ordered(largestFirst: boolean): Candidate[] {
    const uses = ({ id }: Candidate): number =>
      this.chosen.filter(({ opponents }) => opponents.some((one) => one.id === id)).length;
    const leadsLast = ({ id }: Candidate): number => Number(this.chosen[0]?.opponents[0]?.id === id);
    return this.candidates.toSorted(
      (a, b) =>
        leadsLast(a) - leadsLast(b) ||
        a.distance - b.distance ||
        uses(a) - uses(b) ||
        (largestFirst ? b.size - a.size : 0),
    );
  }

  /** A leader with more and more followers, until the fight is past this difficulty. */
  async #growing(leader: Candidate, follower: Candidate, difficulty: Difficulty): Promise<DraftedEncounter[]> {
    const tried: DraftedEncounter[] = [];
    for (let count = 1; count <= MOST.followers; count++) {
      const group =
        follower === leader
          ? [{ id: leader.id, count: count + 1 }]
          : [
              { id: leader.id, count: 1 },
              { id: follower.id, count },
            ];
      const encounter = await this.#rough(group);
      if (isPast(encounter.forecast, difficulty)) break;
      tried.push(encounter);
    }
    return tried;
  }

  async find(difficulty: Difficulty): Promise<DraftedEncounter | undefined> {
    let leaders = 0;
    for (const leader of this.#ordered(this.chosen.length === 0)) {
      const alone = await this.#rough([{ id: leader.id, count: 1 }]);
      if (isPast(alone.forecast, difficulty) || alone.forecast.verdict === "stalemate") continue;
      const smaller = this.#ordered(false).filter(({ size, isUnique }) => size < leader.size && !isUnique);
      for (const follower of [...smaller.slice(0, MOST.kindsOfFollower - 1), ...(leader.isUnique ? [] : [leader])]) {
        const tried = [alone, ...(await this.#growing(leader, follower, difficulty))];
        const fitting = tried.filter((one) => one.forecast.verdict === difficulty && !this.#isChosen(one));
        // Even the easy fight should be worth its initiative roll, so the largest group is tried first.
        for (const { opponents } of fitting.reverse()) {
          const forecast = await this.judge(opponents, false);
          if (forecast.verdict === difficulty) return { opponents, forecast };
        }
      }
      if (++leaders === MOST.leaders) break;
    }
    return undefined;
  }

  /** Of all that was tried, the fight that ends and comes nearest to this chance of winning. */
  async nearest(wins: number): Promise<DraftedEncounter | undefined> {
    const miss = ({ forecast }: DraftedEncounter): number => Math.abs(forecast.wins.value - wins);
    const unused = [...this.#known.values()].filter((one) => isPlayable(one.forecast) && !this.#isChosen(one));
    for (const { opponents } of unused.sort((a, b) => miss(a) - miss(b))) {
      const forecast = await this.judge(opponents, false);
      if (isPlayable(forecast)) return { opponents, forecast };
    }
    return undefined;
  }
}

function isPast({ verdict }: Forecast, difficulty: Difficulty): boolean {
  return verdict !== difficulty && isAtLeast(verdict, difficulty);
}

function isPlayable(forecast: Forecast): boolean {
  return forecast.verdict !== "stalemate" && !isPast(forecast, "hard");
}

/**
 * Drafts an easy, a fair and a hard encounter, easiest first. Where the candidates cannot make one of those, the nearest
 * that they can make stands in. None is a stalemate or worse than hard, so there may be fewer than three.
 */
export async function draftEncounters(candidates: readonly Candidate[], judge: Judge): Promise<DraftedEncounter[]> {
  const search = new Search(candidates, judge);
  // The last fight chooses first, and gets the largest leader.
  for (const { difficulty, wins } of EVENING.toReversed()) {
    const found = (await search.find(difficulty)) ?? (await search.nearest(wins));
    if (found) search.chosen.push(found);
  }
  const falls = ({ forecast }: DraftedEncounter): number => forecast.falls.party.value;
  const rank = ({ forecast }: DraftedEncounter): number =>
    EVENING.findIndex(({ difficulty }) => difficulty === forecast.verdict);
  return search.chosen.toSorted(
    (a, b) => rank(a) - rank(b) || b.forecast.wins.value - a.forecast.wins.value || falls(a) - falls(b),
  );
}
