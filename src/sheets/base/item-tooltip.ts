import { abilityOf } from "../../data/ability-fields.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { LuaWeaponData } from "../../data/item/lua-weapon.ts";
import { RiftWeaponData } from "../../data/item/rift-weapon.ts";
import { TechniqueData } from "../../data/item/technique.ts";
import { TraitData } from "../../data/item/trait.ts";
import { renderTemplate } from "../../platform/handlebars.ts";
import { signed, t } from "../../platform/i18n.ts";
import { enrichText } from "../../platform/rich-text.ts";
import { abilitySentence, diceLabel } from "../../ui/ability-text.ts";
import { conditionView } from "../../ui/condition.ts";
import { tierLabel } from "../../ui/labels.ts";
import { weaponView } from "../../ui/lua-items.ts";
import { natureLabel } from "../../ui/technique-labels.ts";

interface ItemTooltip {
  name: string;
  img: string | null;
  kind: string;
  facts: string[];
  /** What it does, if it is an ability. */
  sentence: string;
  /** Enriched HTML, without the secrets that this user may not read. */
  description: string;
}

function factsOf(system: object): string[] {
  if (system instanceof TraitData) return [signed(system.bonus)];
  if (system instanceof LuaWeaponData) return [weaponView(system).effect];
  if (system instanceof RiftWeaponData) {
    return [t(`FL.Combat.Kind.${system.kind}`), system.kind === "shield" ? "" : system.formula];
  }
  if (system instanceof TechniqueData) {
    const { technique } = system;
    const cost = `${technique.cost} ${t("FL.Resource.energia")}`;
    return [natureLabel(technique), tierLabel(technique.tier), cost, diceLabel(technique)];
  }
  if (system instanceof ConditionData) {
    const { duration, effects } = conditionView({
      ...system.spec,
      duration: system.duration,
      modifiers: system.modifiers,
    });
    return [duration.label, duration.left, ...effects];
  }
  return [];
}

/** The HTML that Foundry's tooltip shows over an item's row. */
export async function itemTooltip(item: Item.Implementation): Promise<string> {
  const { name, img, type, system } = item;
  const ability = abilityOf(item);
  const tooltip: ItemTooltip = {
    name,
    img,
    kind: t(`TYPES.Item.${type}`),
    facts: factsOf(system).filter(Boolean),
    sentence: ability?.effects.length ? abilitySentence(ability) : "",
    description: await enrichText("description" in system ? String(system.description) : "", item),
  };
  return renderTemplate("sheets/item-tooltip", tooltip);
}
