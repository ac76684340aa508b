/** A one-scene example, made of the compendium entries that carry a `starter` flag. */
import { characterOf } from "../../data/actor/character.ts";
import { defaultParty, partyMembers } from "../../data/actor/parties.ts";
import { canBeMember } from "../../data/actor/party.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { derivedId } from "../../platform/ids.ts";
import { isCopyOf, readerPacks } from "../../platform/packs.ts";
import { requireGM } from "../../platform/refusal.ts";
import type { SceneSetup } from "../../platform/scene.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { createToken } from "../../platform/tokens.ts";
import { createParty } from "../party/members.ts";

interface Starter {
  square: [column: number, row: number];
  game?: GameId;
}

const SQUARE = 100;
const SCENE_SQUARES = { width: 20, height: 14 };
const SETUPS: Record<GameId, Partial<SceneSetup>> = { rift: { rank: "D", fratura: true }, lua: {} };

function isStarter(flag: unknown): flag is Starter {
  return typeof flag === "object" && flag !== null && "square" in flag;
}

async function startersOf(chosen: GameId): Promise<(Starter & { entry: Actor.Implementation })[]> {
  const other = chosen === "rift" ? "lua-" : "rift-";
  const packs = readerPacks().filter(
    ({ documentName, metadata }) =>
      documentName === "Actor" && metadata.packageName === SYSTEM_ID && !metadata.name.startsWith(other),
  );
  const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  return entries.flatMap((entry) => {
    const flag = foundry.utils.getProperty(entry, `flags.${SYSTEM_ID}.starter`);
    return entry instanceof Actor && isStarter(flag) && (flag.game ?? chosen) === chosen ? [{ ...flag, entry }] : [];
  });
}

/** Any player may take a character at once. The GM can narrow that later. */
async function worldCopyOf(entry: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  const known = game.actors.find((actor) => isCopyOf(actor, entry));
  if (known) return known;
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: entry.type.endsWith("Character") ? OWNER : NONE };
  return Actor.create({ ...game.actors.fromCompendium(entry), folder: null, ownership });
}

async function exampleScene(chosen: GameId): Promise<Scene.Implementation | undefined> {
  const _id = derivedId("example", chosen);
  const data = {
    _id,
    name: t(`FL.Welcome.${chosen}.scene`),
    width: SCENE_SQUARES.width * SQUARE,
    height: SCENE_SQUARES.height * SQUARE,
    // Foundry shows a world's first scene at once, and would be drawing it while the tokens arrive.
    active: false,
    padding: 0,
    grid: { size: SQUARE },
    tokenVision: false,
    flags: { [SYSTEM_ID]: { setup: SETUPS[chosen] } },
  };
  return game.scenes.get(_id) ?? Scene.create(data, { keepId: true });
}

/** Makes a party of the players' characters or, if they have none, of the ready ones. A party that exists is kept. */
export async function setUpReadyParty(chosen: GameId): Promise<void> {
  if (defaultParty()) return;
  const starters = partyMembers().length ? [] : await startersOf(chosen);
  for (const { entry } of starters) if (characterOf(entry)) await worldCopyOf(entry);
  await createParty({});
}

/** Creates the example scene, and a party of its characters. If it is run again, it adds only what is missing. */
export async function setUpExample(chosen: GameId): Promise<void> {
  requireGM();
  const scene = await exampleScene(chosen);
  if (!scene) return;
  for (const { entry, square } of await startersOf(chosen)) {
    const actor = await worldCopyOf(entry);
    if (!actor || scene.tokens.some(({ actorId }) => actorId === actor.id)) continue;
    await createToken(actor, scene, { x: square[0] * SQUARE, y: square[1] * SQUARE });
  }
  const members = scene.tokens.contents.flatMap(({ actor }) =>
    actor && !actor.isToken && characterOf(actor) ? actor : [],
  );
  if (!defaultParty()) await createParty({ members: members.filter(canBeMember) });
  await scene.activate();
}
