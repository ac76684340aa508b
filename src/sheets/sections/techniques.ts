import { designTechnique } from "../../actions/techniques/design.ts";
import { learnTechnique } from "../../actions/techniques/learn.ts";
import { type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { TechniqueData, techniqueOf } from "../../data/item/technique.ts";
import { itemsOf } from "../../data/items-of.ts";
import { useOf } from "../../platform/hotbar.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { requirementText, unmetRequirements } from "../../rolls/lua-requirements.ts";
import { fold } from "../../rules/index.ts";
import type { Actions } from "../../ui/actions.ts";
import { tierLabel } from "../../ui/labels.ts";
import { densityLabel, natureLabel } from "../../ui/technique-labels.ts";
import type { Section } from "../base/section.ts";

/** What is typed in each actor's search box, by UUID. */
const searches = new Map<string, string>();

/** A class's abilities go by tier, and the rest by origin. */
function groupOf({ origin, tier }: TechniqueData): string {
  return (origin === "kit" && tierLabel(tier)) || t(`FL.Technique.Group.${origin}`);
}

function rowOf(
  fighter: LuaFighterData,
  data: TechniqueData,
): { group: string; words: string } & Record<string, unknown> {
  const { technique, parent } = data;
  const { name, origin, tier, density, condition, description, cost, dice } = technique;
  const group = groupOf(data);
  const details = [natureLabel(technique), origin === "free" && tierLabel(tier), densityLabel(density), condition?.name]
    .filter(Boolean)
    .join(" · ");
  const lacks = unmetRequirements(fighter, technique).map(requirementText);
  const words = fold([name, group, details].join(" "));
  return { id: parent.id, img: parent.img, name, description, cost, dice, details, lacks, group, words };
}

function techniquesView(fighter: LuaFighterData): object {
  const search = searches.get(fighter.parent.uuid) ?? "";
  const wanted = fold(search).split(" ");
  const rows = itemsOf(fighter.parent, TechniqueData).map((data) => rowOf(fighter, data));
  const found = rows.filter(({ words }) => wanted.every((word) => words.includes(word)));
  const order = new Set([
    t("FL.Technique.Group.basic"),
    ...houseRules().lua.tiers.map(({ id }) => tierLabel(id)),
    ...["kit", "free"].map((origin) => t(`FL.Technique.Group.${origin}`)),
    ...found.map(({ group }) => group),
  ]);
  const groups = [...order].map((label) => ({ label, rows: found.filter(({ group }) => group === label) }));
  return { search, any: rows.length > 0, groups: groups.filter((group) => group.rows.length > 0) };
}

export const techniquesSection: Section = {
  view(actor) {
    const fighter = luaFighterOf(actor);
    return { techniques: fighter && techniquesView(fighter) };
  },

  actions(sheet): Actions {
    const fighter = luaFighterOf(sheet.actor);
    if (!fighter) return {};
    return {
      useTechnique: (button, { shiftKey }) => {
        const item = sheet.itemOf(button);
        return useOf(item)?.(item, { ask: shiftKey });
      },
      designTechnique: () => designTechnique(fighter),
    };
  },

  listen(sheet, frame) {
    frame.addEventListener("input", ({ target }) => {
      const box = frame.querySelector<HTMLInputElement>(".fl-technique-search input");
      if (!box || box !== target) return;
      searches.set(sheet.actor.uuid, box.value);
      void sheet.render();
    });
  },

  async drop(actor, item) {
    const [fighter, technique] = [luaFighterOf(actor), techniqueOf(item)];
    if (!fighter || !technique) return false;
    await learnTechnique(fighter, technique);
    return true;
  },
};
