import { DesignerPrompt, designed, firstDesign } from "../../apps/techniques/designer.ts";
import type { LuaBeing } from "../../data/actor/being.ts";
import { requireOwner } from "../../platform/refusal.ts";
import { sourceOf } from "./source.ts";

/** L13, L14: asks for a free technique, and gives it to its designer with the cost frozen. */
export async function designTechnique(being: LuaBeing): Promise<Item.Implementation | null> {
  const actor = being.parent;
  requireOwner(actor);
  const maxEnergia = being.maxEnergia.total;
  const design = await new DesignerPrompt(firstDesign(), { name: actor.name, maxEnergia }).ask();
  if (!design) return null;
  const [item] = await actor.createEmbeddedDocuments("Item", [sourceOf(designed(design, maxEnergia))]);
  return item ?? null;
}
