import type { PartyData } from "../../data/actor/party.ts";
import { isHidden } from "../../data/actor/secrets.ts";
import { centreOf, isWalledOff, type Point } from "../../platform/grid.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";
import { currentScene } from "../../platform/scene.ts";
import { createToken, isFree } from "../../platform/tokens.ts";
import { range } from "../../rules/common/numbers.ts";
import { requireMembers } from "./members.ts";

type Actor = Actor.Implementation;
type Scene = Scene.Implementation;

/** How many spaces from the centre a token may be put. */
const REACH = 6;

export function middleOf(scene: Scene): Point {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const inView = canvas.ready && canvas.scene === scene ? canvas.stage?.pivot : undefined;
  return inView ? { x: inView.x, y: inView.y } : { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 };
}

/** The top left corners of the spaces around a point, nearest first, that are on the scene and not behind a wall. */
export function cornersAround(scene: Scene, centre: Point): Point[] {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const { grid } = scene;
  const steps = range(-REACH, REACH);
  return steps
    .flatMap((row) => steps.map((column) => ({ row, column })))
    .sort((a, b) => Math.hypot(a.row, a.column) - Math.hypot(b.row, b.column))
    .map(({ row, column }) => grid.getCenterPoint({ x: centre.x + column * grid.size, y: centre.y + row * grid.size }))
    .filter(({ x, y }) => x > sceneX && x < sceneX + sceneWidth && y > sceneY && y < sceneY + sceneHeight)
    .filter((spot) => !isWalledOff(scene, [centre], [spot]))
    .map(({ x, y }) => ({ x: x - grid.size / 2, y: y - grid.size / 2 }));
}

/** A member that the GM hides from the players is still hidden on the next scene. */
export function tokenDataFor(member: Actor): { hidden?: boolean } {
  return !member.hasPlayerOwner && isHidden(member) ? { hidden: true } : {};
}

/**
 * Puts a token for each actor in the free spaces around a point, by default the middle of the view. A linked actor that
 * is on the scene already stays where it is. Resolves to the actors that were placed.
 */
async function placeActors(actors: readonly Actor[], scene: Scene, centre = middleOf(scene)): Promise<Actor[]> {
  requireGM();
  const corners = cornersAround(scene, centre);
  const placed: Actor[] = [];
  for (const actor of actors) {
    if (scene.tokens.some(({ actorId, actorLink }) => actorLink && actorId === actor.id)) continue;
    const corner = corners.find((spot) => isFree(scene, spot, actor));
    if (!corner) throw new Refusal("FL.Party.Refusal.noRoom", { name: actor.name });
    await createToken(actor, scene, corner, tokenDataFor(actor));
    placed.push(actor);
  }
  return placed;
}

/** Puts the members on a scene, around the party's own token if it has one there. */
export function placeParty(party: PartyData, scene = currentScene(), centre?: Point): Promise<Actor[]> {
  const members = requireMembers(party);
  if (!scene) throw new Refusal("FL.Party.Refusal.noScene");
  const marker = scene.tokens.find(({ actorId }) => actorId === party.parent.id);
  return placeActors(members, scene, centre ?? (marker && centreOf(marker)));
}
