import { designTechnique } from "../../actions/techniques/design.ts";
import { learnTechnique } from "../../actions/techniques/learn.ts";
import { lackText, lacksOf } from "../../chat/views/lacks.ts";
import { tierLabel } from "../../chat/views/sum.ts";
import { luaBeingOf, type LuaBeing } from "../../data/actor/being.ts";
import { TechniqueData, techniqueOf } from "../../data/item/technique.ts";
import { itemsOf } from "../../data/items-of.ts";
import { useOf } from "../../platform/hotbar.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { fold } from "../../rules/index.ts";
import type { Actions } from "../base/actions.ts";
import { densityLabel, natureLabel } from "../techniques/labels.ts";
import type { Section } from "./section.ts";

/** What is typed in each actor's search box, by UUID. */
const searches = new Map<string, string>();

/** A class's abilities go by tier, and the rest by origin. */
function groupOf({ origin, tier }: TechniqueData): string {
  return (origin === "kit" && tierLabel(tier)) || t(`FL.Technique.Group.${origin}`);
}

function rowOf(being: LuaBeing, data: TechniqueData): { group: string; words: string } & Record<string, unknown> {
  const { technique, parent } = data;
  const { name, origin, tier, density, condition, description, cost, dice } = technique;
  const group = groupOf(data);
  const details = [natureLabel(technique), origin === "free" && tierLabel(tier), densityLabel(density), condition?.name]
    .filter(Boolean)
    .join(" · ");
  const lacks = lacksOf(being, technique).map(lackText);
  const words = fold([name, group, details].join(" "));
  return { id: parent.id, img: parent.img, name, description, cost, dice, details, lacks, group, words };
}

function techniquesView(being: LuaBeing): object {
  const search = searches.get(being.parent.uuid) ?? "";
  const wanted = fold(search).split(" ");
  const rows = itemsOf(being.parent, TechniqueData).map((data) => rowOf(being, data));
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
    const being = luaBeingOf(actor);
    return { techniques: being && techniquesView(being) };
  },

  actions(sheet): Actions {
    const being = luaBeingOf(sheet.actor);
    if (!being) return {};
    return {
      useTechnique: (button, { shiftKey }) => {
        const item = sheet.itemOf(button);
        return useOf(item)?.(item, { ask: shiftKey });
      },
      designTechnique: () => designTechnique(being),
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
    const [being, technique] = [luaBeingOf(actor), techniqueOf(item)];
    if (!being || !technique) return false;
    await learnTechnique(being, technique);
    return true;
  },
};
