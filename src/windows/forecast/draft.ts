/** Fills a Fratura from the compendia, with encounters that the lab has checked against the party. */
import { newScene } from "../../actions/fratura/edit.ts";
import { hasLoot } from "../../actions/fratura/close.ts";
import { findOpponent } from "../../actions/fratura/links.ts";
import { requireInWorld } from "../../actions/fratura/play.ts";
import { clockOf } from "../../data/actor/clock.ts";
import { fighterOf, luaFighterOf, riftFighterOf } from "../../data/actor/fighter.ts";
import type { FraturaData, FraturaScene } from "../../data/actor/fratura.ts";
import { vitalsOf } from "../../data/actor/stored-vitals.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { derivedId } from "../../platform/ids.ts";
import { readerPacks, systemPack } from "../../platform/packs.ts";
import { Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { textToHTML } from "../../rules/common/html.ts";
import { sum } from "../../rules/common/numbers.ts";
import { rift } from "../../rules/index.ts";
import { type DraftedEncounter, draftEncounters, type Group } from "../../rules/lab/draft.ts";
import type { Forecast } from "../../rules/lab/verdict.ts";
import { type Counted, defaultEntries, entriesOf, type Entry, sidesOf } from "./lineup.ts";
import { fighting, runForecast, setupOf } from "./run.ts";

type Actor = Actor.Implementation;

export interface DraftOptions {
  party?: Counted[];
  /** One seed always gives one draft. Without one, each draft differs. */
  seed?: number;
}

const OPPONENT_TYPES: Record<GameId, string> = { rift: "riftCreature", lua: "luaNpc" };
const LOOT_TYPES = ["consumable", "loot", "gear"];
const MAPS: Record<GameId, string[]> = { rift: ["concourse", "storeroom", "nest"], lua: ["bridge", "marsh", "chapel"] };
const ROUGH_MARGIN = 0.04;
const MOST_CANDIDATES = 12;
/** In A Dança da Lua, this many levels count as one Rank does. */
const LEVELS_A_STEP = 4;
/** [H] For each character, and each Rank or level. */
const COINS = 25;

/** A Rank's place on the ladder, or a level, counted from 1. */
function stepOf(actor: Actor | null): number {
  const rank = riftFighterOf(actor)?.playedRank;
  return rank === undefined ? (luaFighterOf(actor)?.level ?? 1) : rift.parseRank(rank, houseRules()).index + 1;
}

/** The entries of these types in every compendium, but for our own of the other game. */
async function entriesOfType(documentName: string, types: string[], gameId: GameId): Promise<object[]> {
  const otherGame = `${SYSTEM_ID}.${gameId === "rift" ? "lua" : "rift"}-`;
  const packs = readerPacks().filter(
    (pack) => pack.documentName === documentName && !pack.collection.startsWith(otherGame),
  );
  const fetched = packs.map(async (pack): Promise<object[]> => {
    const wanted = [...(await pack.getIndex())].filter(
      (entry) => "type" in entry && types.includes(String(entry.type)),
    );
    return wanted.length ? pack.getDocuments({ _id__in: wanted.map(({ _id }) => _id) }) : [];
  });
  return (await Promise.all(fetched)).flat();
}

function shuffled<Document extends { id: string | null }>(documents: Document[], seed: number): Document[] {
  const key = ({ id }: Document): string => derivedId(seed, id ?? "");
  return documents.toSorted((a, b) => key(a).localeCompare(key(b)));
}

async function draftScenes(gameId: GameId, party: Entry[], step: number, seed: number): Promise<FraturaScene[]> {
  const entries = (await entriesOfType("Actor", [OPPONENT_TYPES[gameId]], gameId)).filter(
    (one) => one instanceof Actor,
  );
  const actors = new Map<string, Actor>();
  for (const entry of shuffled(entries, seed)) actors.set(entry.uuid, (await findOpponent(entry)) ?? entry);
  const candidates = [...actors].flatMap(([id, actor]) => {
    const fighter = fighterOf(actor);
    const distance = Math.floor(Math.abs(stepOf(actor) - step) / (gameId === "lua" ? LEVELS_A_STEP : 1));
    const isUnique = id.startsWith(`Compendium.${SYSTEM_ID}.${gameId}-adventures`);
    return fighter ? { id, size: vitalsOf(fighter).maxVida, distance, isUnique } : [];
  });
  const linksOf = (group: Group): Entry[] =>
    group.map(({ id, count }) => ({ uuid: id, name: actors.get(id)?.name ?? "", count }));
  const judge = async (group: Group, isRough: boolean): Promise<Forecast> => {
    const foes = linksOf(group).map((link) => ({ ...link, uuid: actors.get(link.uuid)?.uuid ?? link.uuid }));
    const options = {
      rested: true,
      sceneRank: houseRules().rift.ranks[step - 1]?.id,
      ...(isRough && { margin: ROUGH_MARGIN }),
    };
    return runForecast(setupOf(await sidesOf({ party, foes }, true), options));
  };
  const nearest = candidates.sort((a, b) => a.distance - b.distance).slice(0, MOST_CANDIDATES);
  const encounters = await draftEncounters(nearest, judge);
  const sceneOf = ({ opponents }: DraftedEncounter, place: number): FraturaScene => {
    // With fewer than three, the last is still the lair.
    const part = place + MAPS[gameId].length - encounters.length;
    const word = (key: string): string => t(`FL.Fratura.${gameId}.draft.${key}${part + 1}`);
    return newScene({
      name: word("name"),
      notes: textToHTML(word("notes")),
      map: MAPS[gameId][part],
      opponents: linksOf(opponents),
    });
  };
  return encounters.map(sceneOf);
}

/** One item of each kind, and coins. */
async function draftLoot(fratura: FraturaData, coins: number, seed: number): Promise<void> {
  const { gameId, parent } = fratura;
  const items = shuffled(
    (await entriesOfType("Item", LOOT_TYPES, gameId)).filter((one) => one instanceof Item),
    seed,
  );
  const chosen = LOOT_TYPES.flatMap((wanted) => items.find(({ type }) => type === wanted) ?? []);
  await parent.createEmbeddedDocuments(
    "Item",
    chosen.map((item) => game.items.fromCompendium(item, { clearFolder: true })),
  );
  const [currency] = houseRules()[gameId].currencies;
  if (currency) await parent.update({ system: { currency: { [currency.id]: coins } } });
}

async function threatClocks(): Promise<{ uuid: string; name: string }[]> {
  const entries: object[] = (await systemPack("clocks")?.getDocuments()) ?? [];
  const threat = entries.filter((one) => one instanceof Actor).find((actor) => clockOf(actor)?.kind === "ameaca");
  return threat ? [{ uuid: threat.uuid, name: threat.name }] : [];
}

/**
 * Replaces its scenes, and adds a clock and loot if it has none. A Fratura with no Rank takes the party's, and an
 * adventure always takes the party's level. The party is simulated rested.
 */
export async function draft(
  fratura: FraturaData,
  { party: given, seed = Date.now() }: DraftOptions = {},
): Promise<void> {
  requireInWorld(fratura);
  const { gameId, parent } = fratura;
  const sides = await sidesOf({ party: given ? await entriesOf(given, "party") : defaultEntries(), foes: [] }, true);
  const party = sides.game === gameId ? fighting(sides.party) : [];
  if (!party.length) throw new Refusal("FL.Fratura.Refusal.noParty", { game: t(`FL.Game.${gameId}`) });
  const usual = Math.round(sum(party.map(({ actor }) => stepOf(actor))) / party.length);
  const rank = gameId === "rift" ? rift.findRank(fratura.rank, houseRules()) : undefined;
  const step = rank ? rank.index + 1 : usual;

  const scenes = await draftScenes(gameId, party, step, seed);
  if (!scenes.length) throw new Refusal("FL.Fratura.Refusal.nothingFits");
  const measure = gameId === "lua" ? { level: step } : { rank: houseRules().rift.ranks[step - 1]?.id };
  const clocks = fratura.clocks.length ? {} : { clocks: await threatClocks() };
  await parent.update({ system: { ...measure, ...clocks, scenes, closed: false } });
  if (!hasLoot(fratura)) await draftLoot(fratura, COINS * step * party.length, seed);
}
