/** The ready Fratura and the ready adventure. */
import { type FraturaData, fraturaOf } from "../../data/actor/fratura.ts";
import type { GameId } from "../../platform/game-choice.ts";
import { isCopyOf, systemPack } from "../../platform/packs.ts";
import { requireGM } from "../../platform/refusal.ts";
import { goToScene } from "../fratura/play.ts";
import { setUpReadyParty } from "./example.ts";

async function importAdventure(chosen: GameId): Promise<FraturaData | null> {
  const entries: object[] = (await systemPack(`${chosen}-adventures`)?.getDocuments({ type: "fratura" })) ?? [];
  const entry = entries.find((one) => one instanceof Actor);
  if (!entry) return null;
  const known = game.actors.find((actor) => isCopyOf(actor, entry));
  return fraturaOf(known ?? (await Actor.create(game.actors.fromCompendium(entry, { clearFolder: true }))));
}

/** Imports it, goes to its first scene and opens its sheet. If it is run again, it adds only what is missing. */
export async function setUpAdventure(chosen: GameId): Promise<Actor.Implementation | null> {
  requireGM();
  await setUpReadyParty(chosen);
  const fratura = await importAdventure(chosen);
  const [first] = fratura?.scenes ?? [];
  if (fratura && first) await goToScene(fratura, first);
  await fratura?.parent.sheet?.render(true);
  return fratura?.parent ?? null;
}
