import type { RiftFighterData } from "../../data/actor/fighter.ts";
import { RiftCreatureData } from "../../data/actor/rift-creature.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { unavailableTexts, usesText } from "../../rolls/availability.ts";
import { moveOf, movesOf, type RiftMove } from "../../rolls/rift-weapons.ts";
import { abilities } from "../../rules/index.ts";
import { usageTexts } from "../../ui/ability-text.ts";
import { pairLabel } from "../../ui/labels.ts";
import { lengthLabel } from "../../ui/range-tag.ts";

function detailOf({ item, pair, ability, isHealingTest }: RiftMove): string {
  const isReaction = ability.activation === "reaction";
  const [distance, radius] = [ability.range, ability.area].map((length) => abilities.squaresOf(length, houseRules()));
  const reach = isReaction
    ? []
    : [distance && lengthLabel(distance), radius && t("FL.Combat.areaOf", { radius: lengthLabel(radius) })];
  const isTested = ability.attack || isHealingTest || isReaction;
  // Uses are shown with how many are left, and a range with the scene's units.
  const limits = item ? usageTexts({ ...ability, range: "", area: "", uses: 0 }) : [];
  return [isTested && pairLabel(pair), ...reach, ...limits].filter(Boolean).join(" · ");
}

interface MoveRow {
  id: string | null;
  name: string;
  img: string | null;
  detail: string;
  /** Its leading dice, if it is used by a click. */
  formula: string;
  /** Names what is never used by a click: a reaction or a passive. */
  tag: string;
  heals: boolean;
  /** Why it cannot be used now. */
  lacks: string[];
}

/** What `fl-rift-combat` shows. */
export interface RiftCombatView {
  moves: MoveRow[];
  isCreature: boolean;
  extraTurns: number;
  /** A creature's own attack, or a character's unarmed one. */
  own: { detail: string; formula: string };
}

export function formulaOf({ ability }: Pick<RiftMove, "ability">): string {
  const leading = abilities.leadingEffect(ability.attack, ability.effects);
  const formula = leading && "formula" in leading ? leading.formula : "";
  return leading?.type === "damage" && leading.hits > 1 ? `${leading.hits} × ${formula}` : formula;
}

export function riftCombatView(fighter: RiftFighterData): RiftCombatView {
  const own = moveOf(fighter);
  const moves = movesOf(fighter).flatMap((move) => {
    const { item, ability } = move;
    if (!item) return [];
    const isUsed = ability.activation === "action" || ability.activation === "stance";
    return {
      id: item.id,
      name: item.name,
      img: item.img,
      detail: [detailOf(move), usesText(fighter, item, ability)].filter(Boolean).join(" · "),
      formula: formulaOf(move),
      tag: isUsed ? "" : t(`FL.Ability.Use.${ability.activation}`),
      heals: abilities.leadingEffect(ability.attack, ability.effects)?.type === "healing",
      lacks: unavailableTexts(fighter, item, { ...ability, activation: "action" }),
    };
  });
  const isCreature = fighter instanceof RiftCreatureData;
  const extraTurns = isCreature ? fighter.allExtraTurns : 0;
  return { moves, isCreature, extraTurns, own: { detail: detailOf(own), formula: formulaOf(own) } };
}
