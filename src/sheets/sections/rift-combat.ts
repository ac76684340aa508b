import { grantRest } from "../../actions/combat/rest.ts";
import { attackWith, heal } from "../../actions/combat/rift-attack.ts";
import { riftFighterOf } from "../../data/actor/fighter.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { weaponsOf, weaponStats, type WeaponStats } from "../../rolls/rift-weapons.ts";
import { rift } from "../../rules/index.ts";
import type { Actions } from "../../ui/actions.ts";
import { pairLabel } from "../../ui/labels.ts";
import { lengthLabel } from "../../ui/range-tag.ts";
import type { Section } from "../base/section.ts";

function detailOf({ pair, range, area }: WeaponStats, isShield = false): string {
  const [distance, radius] = [range, area].map((id) => rift.findRange(id, houseRules())?.squares);
  const reach = isShield
    ? []
    : [distance && lengthLabel(distance), radius && t("FL.Combat.areaOf", { radius: lengthLabel(radius) })];
  return [pairLabel(pair), ...reach].filter(Boolean).join(" · ");
}

export const riftCombatSection: Section = {
  view(actor) {
    const fighter = riftFighterOf(actor);
    if (!fighter) return {};
    const own = weaponStats(fighter);
    const weapons = weaponsOf(fighter).map((weapon) => {
      const { kind, formula, parent } = weapon;
      const isShield = kind === "shield";
      const detail = detailOf(weaponStats(fighter, weapon), isShield);
      return {
        id: parent.id,
        name: parent.name,
        img: parent.img,
        detail,
        formula,
        isShield,
        heals: kind === "healing",
      };
    });
    const isCreature = fighter instanceof RiftCreatureData;
    return { combat: { weapons, isCreature, own: { detail: detailOf(own), formula: own.formula } } };
  },

  actions(sheet): Actions {
    const fighter = riftFighterOf(sheet.actor);
    if (!fighter) return {};
    // A creature rolls in one click and Shift asks first, the other way round from a character.
    const options = ({ shiftKey }: MouseEvent): { skipDialog: boolean } => ({
      skipDialog: shiftKey !== fighter instanceof RiftCreatureData,
    });
    return {
      useWeapon: (button, event) => attackWith(fighter, sheet.itemOf(button), options(event)),
      ownAttack: (_button, event) => attackWith(fighter, null, options(event)),
      heal: () => heal(fighter),
      rest: () => grantRest([fighter]),
    };
  },

  async drop(actor, item) {
    if (item.type !== "riftWeapon" || actor.type !== "riftCreature") return false;
    await actor.createEmbeddedDocuments("Item", [item.toObject()]);
    return true;
  },
};
