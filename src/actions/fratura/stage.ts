/** The world's Scene for one of a Fratura's scenes, and where tokens go on it. None of this needs the canvas. */
import type { FraturaData, FraturaScene } from "../../data/actor/fratura.ts";
import { type BattleMap, isOpen, MAP_SQUARES, MAPS, SQUARE, squaresOf, wallsOf } from "../../data/maps.ts";
import type { Point } from "../../platform/grid.ts";
import { Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { createToken, isFree } from "../../platform/tokens.ts";
import { sceneBackground } from "../../platform/version.ts";
import { range } from "../../rules/common/numbers.ts";
import { cornersAround, middleOf } from "../party/place.ts";

type Actor = Actor.Implementation;
type Scene = Scene.Implementation;

/** On a Scene that is no ready map, each side stands this many spaces from the middle. */
const FROM_MIDDLE = 4;

export interface Stage {
  scene: Scene;
  map: BattleMap | undefined;
}

export function mapPath(id: string): string {
  return `systems/${SYSTEM_ID}/maps/${id}.svg`;
}

function createScene(_id: string, { name, map, tension }: FraturaScene): Promise<Scene | undefined> {
  const plan = MAPS[map];
  const data = {
    _id,
    name,
    width: MAP_SQUARES.width * SQUARE,
    height: MAP_SQUARES.height * SQUARE,
    active: false,
    // The navigation bar would tell the players what is coming.
    navigation: false,
    padding: 0,
    grid: { size: SQUARE },
    tokenVision: false,
    flags: { [SYSTEM_ID]: { setup: { tension } } },
    ...(plan && { ...sceneBackground(mapPath(map), name), walls: wallsOf(plan).map((c) => ({ c })) }),
  };
  return Scene.create(data, { keepId: true });
}

export async function stageOf(fratura: FraturaData, entry: FraturaScene): Promise<Stage> {
  const id = fratura.sceneIdOf(entry);
  const name = entry.name || fratura.parent.name;
  const scene = game.scenes.get(id) ?? (entry.sceneId ? undefined : await createScene(id, { ...entry, name }));
  if (!scene) throw new Refusal("FL.Fratura.Refusal.sceneGone", { name });
  // The plan no longer holds once the GM has given the Scene another grid or a margin.
  const isAsMade = !entry.sceneId && scene.grid.size === SQUARE && scene.padding === 0;
  return { scene, map: isAsMade ? MAPS[entry.map] : undefined };
}

function anchorOf({ scene, map }: Stage, mark: "P" | "F"): Point {
  const [square] = map ? squaresOf(map, mark) : [];
  if (square) return { x: (square.column + 0.5) * SQUARE, y: (square.row + 0.5) * SQUARE };
  const { x, y } = middleOf(scene);
  return { x: x + (mark === "P" ? -FROM_MIDDLE : FROM_MIDDLE) * scene.grid.size, y };
}

function fits({ scene, map }: Stage, corner: Point, actor: Actor): boolean {
  const { width, height } = actor.prototypeToken;
  const covered = range(0, Math.ceil(height) - 1).flatMap((down) =>
    range(0, Math.ceil(width) - 1).map((across) => ({
      column: Math.round(corner.x / SQUARE) + across,
      row: Math.round(corner.y / SQUARE) + down,
    })),
  );
  return isFree(scene, corner, actor) && (!map || covered.every((square) => isOpen(map, square)));
}

/** Puts a token in the nearest free place to where the party arrives, or to where the opponents wait. */
export async function placeOn(
  stage: Stage,
  mark: "P" | "F",
  actor: Actor,
  data?: Parameters<typeof createToken>[3],
): Promise<void> {
  const corner = cornersAround(stage.scene, anchorOf(stage, mark)).find((spot) => fits(stage, spot, actor));
  if (!corner) throw new Refusal("FL.Party.Refusal.noRoom", { name: actor.name });
  await createToken(actor, stage.scene, corner, data);
}

/** Clocks stand along the top edge, a space apart. */
export async function placeClock({ scene }: Stage, clock: Actor): Promise<void> {
  const { sceneX, sceneY, sceneWidth } = scene.dimensions;
  const step = (clock.prototypeToken.width + 1) * scene.grid.size;
  const corners = range(1, sceneWidth / step - 1).map((place) => ({ x: sceneX + place * step, y: sceneY }));
  await createToken(clock, scene, corners.find((spot) => isFree(scene, spot, clock)) ?? { x: sceneX, y: sceneY });
}
