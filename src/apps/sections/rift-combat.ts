import { grantRest } from "../../actions/combat/rest.ts";
import { armOf, weaponsOf, type Arm } from "../../actions/rift/arms.ts";
import type * as Attacks from "../../actions/rift/attack.ts";
import { pairLabel } from "../../chat/views/rift-roll.ts";
import { riftBeingOf } from "../../data/actor/being.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { rift } from "../../rules/index.ts";
import type { Actions } from "../base/actions.ts";
import type { Section } from "./section.ts";

function detailOf({ pair, range, area }: Arm, isShield = false): string {
  const [distance, radius] = [range, area].map((id) => rift.findRange(id, houseRules())?.squares);
  const reach = isShield
    ? []
    : [distance && t("FL.Exchange.distance", { distance }), radius && t("FL.Combat.areaOf", { radius })];
  return [pairLabel(pair), ...reach].filter(Boolean).join(" · ");
}

export const riftCombatSection: Section = {
  view(actor) {
    const being = riftBeingOf(actor);
    if (!being) return {};
    const own = armOf(being);
    const weapons = weaponsOf(being).map((weapon) => {
      const { kind, formula, parent } = weapon;
      const isShield = kind === "shield";
      const detail = detailOf(armOf(being, weapon), isShield);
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
    const isCreature = being instanceof RiftCreatureData;
    return { combat: { weapons, isCreature, own: { detail: detailOf(own), formula: own.formula } } };
  },

  actions(sheet): Actions {
    const being = riftBeingOf(sheet.actor);
    if (!being) return {};
    const attacks = (): Promise<typeof Attacks> => import("../../actions/rift/attack.ts");
    // A creature rolls in one click and Shift asks first, the other way round from a character.
    const options = ({ shiftKey }: MouseEvent): { skipDialog: boolean } => ({
      skipDialog: shiftKey !== being instanceof RiftCreatureData,
    });
    return {
      useWeapon: async (button, event) => (await attacks()).attackWith(being, sheet.itemOf(button), options(event)),
      ownAttack: async (_button, event) => (await attacks()).attackWith(being, null, options(event)),
      heal: async () => (await attacks()).heal(being),
      rest: () => grantRest([being]),
    };
  },

  async drop(actor, item) {
    if (item.type !== "riftWeapon" || actor.type !== "riftCreature") return false;
    await actor.createEmbeddedDocuments("Item", [item.toObject()]);
    return true;
  },
};
