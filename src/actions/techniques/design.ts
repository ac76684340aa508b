import type { LuaFighterData } from "../../data/actor/fighter.ts";
import { designed, DesignerPrompt, firstDesign } from "../../dialogs/technique-designer.ts";
import { requireOwner } from "../../platform/refusal.ts";
import { sourceOf } from "./source.ts";

/** L13, L14: asks for a free technique, and gives it to its designer with the cost frozen. */
export async function designTechnique(fighter: LuaFighterData): Promise<Item.Implementation | null> {
  const actor = fighter.parent;
  requireOwner(actor);
  const maxEnergia = fighter.maxEnergia.total;
  const design = await new DesignerPrompt(firstDesign(), { name: actor.name, maxEnergia }).ask();
  if (!design) return null;
  const [item] = await actor.createEmbeddedDocuments("Item", [sourceOf(designed(design, maxEnergia))]);
  return item ?? null;
}
