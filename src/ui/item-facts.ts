/** What an item is and does, in short phrases, for its tooltip, its row and its card. */
import { abilityOf } from "../data/ability-fields.ts";
import { ConditionData } from "../data/item/condition.ts";
import { ConsumableData } from "../data/item/consumable.ts";
import { GearData } from "../data/item/gear.ts";
import { LuaWeaponData } from "../data/item/lua-weapon.ts";
import { RiftWeaponData } from "../data/item/rift-weapon.ts";
import { TechniqueData } from "../data/item/technique.ts";
import { TraitData } from "../data/item/trait.ts";
import { signed, t } from "../platform/i18n.ts";
import { abilitySentence, diceLabel } from "./ability-text.ts";
import { conditionView } from "./condition.ts";
import { tierLabel } from "./labels.ts";
import { bonusView, weaponView } from "./lua-items.ts";
import { natureLabel } from "./technique-labels.ts";

export interface ItemFacts {
  name: string;
  img: string | null;
  kind: string;
  facts: string[];
  /** What it does, if it is an ability. */
  sentence: string;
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
  if (system instanceof GearData) {
    return system.bonuses.map((bonus) => bonusView(bonus, {})).map(({ name, floor }) => `${name} ${floor}`);
  }
  return system instanceof ConsumableData && system.uses > 1 ? [t("FL.Inventory.usesEach", { uses: system.uses })] : [];
}

export function factsAbout(item: Item.Implementation): ItemFacts {
  const { name, img, type, system } = item;
  const ability = abilityOf(item);
  return {
    name,
    img,
    kind: t(`TYPES.Item.${type}`),
    facts: factsOf(system).filter(Boolean),
    sentence: ability?.effects.length ? abilitySentence(ability) : "",
  };
}

/** Its facts on one line. */
export function itemSummary(item: Item.Implementation): string {
  const { facts, sentence } = factsAbout(item);
  return [...facts, sentence].filter(Boolean).join(" · ");
}
