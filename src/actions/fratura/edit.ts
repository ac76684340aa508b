/** Changes the lists of a Fratura: its scenes, and their clocks and opponents. */
import { clockOf } from "../../data/actor/clock.ts";
import { fighterOf } from "../../data/actor/fighter.ts";
import type { FraturaData, FraturaScene } from "../../data/actor/fratura.ts";
import { checkChanges } from "../../data/check.ts";
import { gameOf } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireGM } from "../../platform/refusal.ts";

type Lists = Pick<FraturaData, "scenes" | "clocks">;

/** Foundry replaces a list whole, so `change` is given a copy of both to edit. */
async function editLists(fratura: FraturaData, change: (lists: Lists) => unknown): Promise<void> {
  requireGM();
  const { scenes, clocks } = fratura.toObject();
  change({ scenes, clocks });
  const changes = { system: { scenes, clocks } };
  checkChanges(fratura.parent, changes);
  await fratura.parent.update(changes);
}

export function newScene(details: Partial<FraturaScene> & { name: string }): FraturaScene {
  const blank = { description: "", notes: "", sceneId: "", map: "", tension: false, clocks: [], opponents: [] };
  return { id: foundry.utils.randomID(), ...blank, ...details };
}

/** Resolves to the new scene's id. */
export async function addScene(fratura: FraturaData, details: Partial<FraturaScene> = {}): Promise<string> {
  const scene = newScene({ name: t("FL.Fratura.newScene", { number: fratura.scenes.length + 1 }), ...details });
  await editLists(fratura, ({ scenes }) => scenes.push(scene));
  return scene.id;
}

export function editScene(fratura: FraturaData, id: string, details: Partial<FraturaScene>): Promise<void> {
  return editLists(fratura, ({ scenes }) => Object.assign(scenes.find((scene) => scene.id === id) ?? {}, details));
}

/** Moves a scene by some places or, with none, removes it. What it put in the world stays there. */
export function moveScene(fratura: FraturaData, id: string, by: number | null): Promise<void> {
  return editLists(fratura, ({ scenes }) => {
    const place = scenes.findIndex((scene) => scene.id === id);
    const moved = place < 0 ? [] : scenes.splice(place, 1);
    if (by !== null) scenes.splice(Math.max(0, place + by), 0, ...moved);
  });
}

/**
 * A Time clock counts every round of any combat, so one that is prepared for later waits for its scene. One that has
 * begun to fill, or that stands on the active Scene, is in use elsewhere and keeps running.
 */
async function pauseUntilPlayed(fratura: FraturaData, actor: Actor.Implementation, sceneId: string): Promise<void> {
  const [clock, { active }] = [clockOf(actor), game.scenes];
  if (clock?.kind !== "tempo" || actor.pack || clock.paused || clock.filled > 0) return;
  const scenes = fratura.scenes.filter(({ id }) => !sceneId || id === sceneId);
  const isInPlay = !fratura.closed && scenes.some((scene) => fratura.sceneIdOf(scene) === active?.id);
  const isInUse = active?.tokens.some(({ actorId }) => actorId === actor.id);
  if (!isInPlay && !isInUse) await actor.update({ system: { paused: true } });
}

/** Adds a clock or an opponent to a scene. With no scene, a clock runs through all of them and an opponent starts a new one. */
export async function addActor(fratura: FraturaData, actor: Actor.Implementation, sceneId = ""): Promise<void> {
  const { uuid, name } = actor.token?.baseActor ?? actor;
  const isClock = clockOf(actor) !== null;
  if (!isClock && !fighterOf(actor)) throw new Refusal("FL.Fratura.Refusal.doesNotFit", { name });
  if (!isClock && gameOf(actor.type) !== fratura.gameId) {
    throw new Refusal("FL.Lab.Refusal.cannotFight", { name, game: t(`FL.Game.${fratura.gameId}`) });
  }
  const id = sceneId || (isClock ? "" : await addScene(fratura));
  await editLists(fratura, (lists) => {
    const scene = lists.scenes.find((one) => one.id === id);
    const { clocks } = scene ?? lists;
    const known = scene?.opponents.find((opponent) => opponent.uuid === uuid);
    if (known) known.count++;
    else if (!isClock) scene?.opponents.push({ uuid, name, count: 1 });
    else if (!clocks.some((clock) => clock.uuid === uuid)) clocks.push({ uuid, name });
  });
  await pauseUntilPlayed(fratura, actor, id);
}

/** Takes a clock or an opponent off a scene or, with no scene, a clock off the whole. The actor itself stays. */
export function removeActor(fratura: FraturaData, uuid: string, sceneId = ""): Promise<void> {
  return editLists(fratura, (lists) => {
    const scene = lists.scenes.find(({ id }) => id === sceneId);
    for (const links of scene ? [scene.clocks, scene.opponents] : [lists.clocks]) {
      const place = links.findIndex((link) => link.uuid === uuid);
      if (place >= 0) links.splice(place, 1);
    }
  });
}
