import type { RiftFighterData } from "../../data/actor/fighter.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { weaponsOf, weaponStats, type WeaponStats } from "../../rolls/rift-weapons.ts";
import { rift } from "../../rules/index.ts";
import { pairLabel } from "../../ui/labels.ts";
import { lengthLabel } from "../../ui/range-tag.ts";

function detailOf({ pair, range, area }: WeaponStats, isShield = false): string {
  const [distance, radius] = [range, area].map((id) => rift.findRange(id, houseRules())?.squares);
  const reach = isShield
    ? []
    : [distance && lengthLabel(distance), radius && t("FL.Combat.areaOf", { radius: lengthLabel(radius) })];
  return [pairLabel(pair), ...reach].filter(Boolean).join(" · ");
}

interface WeaponRow {
  id: string | null;
  name: string;
  img: string | null;
  detail: string;
  formula: string;
  isShield: boolean;
  heals: boolean;
}

/** What `fl-rift-combat` shows. */
export interface RiftCombatView {
  weapons: WeaponRow[];
  isCreature: boolean;
  /** A creature's own attack, or a character's unarmed one. */
  own: { detail: string; formula: string };
}

export function riftCombatView(fighter: RiftFighterData): RiftCombatView {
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
  return { weapons, isCreature, own: { detail: detailOf(own), formula: own.formula } };
}
