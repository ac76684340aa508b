import { confirm } from "../../apps/base/confirm.ts";
import { lackText } from "../../chat/views/lacks.ts";
import type { LuaBeing } from "../../data/actor/being.ts";
import { techniqueOf, type TechniqueData } from "../../data/item/technique.ts";
import { t } from "../../platform/i18n.ts";
import { stampOfCopy } from "../../platform/migrations/stamps.ts";
import { Refusal } from "../../platform/refusal.ts";
import { fold, lua } from "../../rules/index.ts";

/** L20: gives someone a copy of a technique. Only the GM may set its requirements aside. */
export async function learnTechnique(being: LuaBeing, wanted: TechniqueData): Promise<void> {
  const actor = being.parent;
  const { name, img } = wanted.parent;
  const names = { name: actor.name, technique: name };
  if (actor.items.some((item) => techniqueOf(item) !== null && fold(item.name) === fold(name))) {
    throw new Refusal("FL.Technique.Refusal.known", names);
  }
  const lacks = lua.lacksToLearn(wanted, being.learner).map(lackText).join("; ");
  if (lacks && !game.user.isGM) throw new Refusal("FL.Technique.Refusal.unmet", { ...names, lacks });
  if (lacks && !(await confirm("TYPES.Item.technique", t("FL.Technique.learnAnyway", { ...names, lacks })))) return;
  const system = { ...wanted.toObject(), kitOf: "" };
  await actor.createEmbeddedDocuments("Item", [
    { type: "technique", name, img, system, ...stampOfCopy(wanted.parent) },
  ]);
}
