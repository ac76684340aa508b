import { byName, t } from "../../platform/i18n.ts";
import { findDocument } from "../../platform/lookup.ts";
import { readerPacks } from "../../platform/packs.ts";
import { Refusal } from "../../platform/refusal.ts";
import { range, sum } from "../../rules/common/numbers.ts";
import { type Game, LAB_LIMITS, type Team } from "../../rules/lab/index.ts";
import type { TeamActors } from "../../rolls/lab-fighters.ts";

export const TEAMS: readonly Team[] = ["party", "foes"];

const TYPES: Record<Game, string[]> = { rift: ["riftCharacter", "riftCreature"], lua: ["luaCharacter", "luaNpc"] };

export interface Member {
  uuid: string;
  name: string;
  img: string | null;
  count: number;
}

async function actorAt(uuid: string): Promise<Actor.Implementation | null> {
  const found: unknown = await findDocument(uuid);
  return found instanceof Actor ? found : null;
}

/** Who fights on each side in one game. Actors are read afresh for every run. */
export class Roster {
  readonly sides: Record<Team, Member[]> = { party: [], foes: [] };

  constructor(readonly game: Game) {}

  get isEmpty(): boolean {
    return TEAMS.every((team) => this.sides[team].length === 0);
  }

  /** The world's actors of this game, and each compendium's. */
  async candidates(): Promise<{ title: string; actors: { uuid: string; name: string }[] }[]> {
    const packs = readerPacks().filter((pack) => pack.documentName === "Actor");
    const sources = [
      { title: t("FL.Lab.world"), entries: game.actors.contents },
      ...(await Promise.all(packs.map(async (pack) => ({ title: pack.title, entries: [...(await pack.getIndex())] })))),
    ];
    return sources.flatMap(({ title, entries }) => {
      const actors = entries.flatMap((entry) =>
        "type" in entry && TYPES[this.game].includes(String(entry.type))
          ? { uuid: entry.uuid, name: entry.name ?? "" }
          : [],
      );
      return actors.length ? { title, actors: actors.sort(byName) } : [];
    });
  }

  async add(team: Team, uuid: string): Promise<void> {
    const actor = uuid ? await actorAt(uuid) : null;
    if (!actor) throw new Refusal("FL.Lab.Refusal.notActor");
    const { name, img, type } = actor;
    if (!TYPES[this.game].includes(type))
      throw new Refusal("FL.Lab.Refusal.cannotFight", { name, game: t(`FL.Game.${this.game}`) });
    this.#makeRoom(team, 1);
    const member = this.sides[team].find((one) => one.uuid === uuid);
    if (member) member.count++;
    else this.sides[team].push({ uuid, name, img, count: 1 });
  }

  setCount(team: Team, place: number, count: number): void {
    const member = this.sides[team][place];
    if (!member) return;
    this.#makeRoom(team, count - member.count);
    member.count = count;
  }

  remove(team: Team, place: number): void {
    this.sides[team].splice(place, 1);
  }

  /** The actors of each side, one for each copy. It also brings the listed names and pictures up to date. */
  async fetchActors(): Promise<TeamActors> {
    const actors: TeamActors = { party: [], foes: [] };
    for (const team of TEAMS) {
      for (const member of this.sides[team]) {
        const actor = await actorAt(member.uuid);
        if (!actor) throw new Refusal("FL.Refusal.actorGone", { name: member.name });
        const { name, count } = Object.assign(member, { name: actor.name, img: actor.img });
        actors[team].push(...range(1, count).map((copy) => ({ actor, name: count > 1 ? `${name} ${copy}` : name })));
      }
    }
    return actors;
  }

  #makeRoom(team: Team, more: number): void {
    const size = sum(this.sides[team].map(({ count }) => count));
    if (size + more > LAB_LIMITS.side) throw new Refusal("FL.Lab.Refusal.sideFull", { max: LAB_LIMITS.side });
  }
}
