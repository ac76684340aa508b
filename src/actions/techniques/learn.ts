import type { LuaFighterData } from "../../data/actor/fighter.ts";
import { type TechniqueData, techniqueOf } from "../../data/item/technique.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { requirementText } from "../../rolls/lua-requirements.ts";
import { sameName } from "../../rules/common/names.ts";
import { lua } from "../../rules/index.ts";
import { copyOf } from "./kit.ts";

/** L20: gives someone a copy of a technique. Only the GM may set its requirements aside. */
export async function learnTechnique(fighter: LuaFighterData, wanted: TechniqueData): Promise<void> {
  const actor = fighter.parent;
  const { name } = wanted.parent;
  const names = { name: actor.name, technique: name };
  if (actor.items.some((item) => techniqueOf(item) !== null && sameName(item.name, name))) {
    throw new Refusal("FL.Technique.Refusal.known", names);
  }
  const lacks = lua.lacksToLearn(wanted, fighter.learner).map(requirementText).join("; ");
  if (lacks && !game.user.isGM) throw new Refusal("FL.Technique.Refusal.unmet", { ...names, lacks });
  if (lacks && !(await confirm("TYPES.Item.technique", t("FL.Technique.learnAnyway", { ...names, lacks })))) return;
  await actor.createEmbeddedDocuments("Item", [copyOf(wanted)]);
}
