/** What the card of any ability shows above its targets, in either game. */
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import type { RolledAbility } from "../../data/message/ability-use.ts";
import type { ActionCard, CombatCard } from "../../data/message/action.ts";
import { t } from "../../platform/i18n.ts";
import { abilities } from "../../rules/index.ts";
import { conditionView, type ConditionView } from "../../ui/condition.ts";
import { despiteTexts } from "../../ui/despite.ts";
import type { ActionView, AttackVerdict } from "./action.ts";
import { facesFor, type ShownRoll } from "./dice.ts";
import type { AmountView } from "./outcome.ts";
import type { Verdict } from "./verdict.ts";

/** The context of `cards/action`. */
export interface AbilityView extends ActionView {
  head: { img: string; title: string; subtitle: string };
  tags: string[];
  warnings: string[];
  /** The attack's dice are hidden from this reader for now. */
  veiled?: boolean;
  roll?: ShownRoll;
  /** The faces behind its amounts, a line each. */
  amounts: string[];
  /** Its damage or healing, while it has no target to show it for. */
  unaimed?: AmountView | null;
  description: string;
  /** The conditions that it gives to its targets. */
  conditions: ConditionView[];
}

const CAPTIONS: Partial<Record<abilities.EffectType, string>> = {
  damage: "FL.ActionCard.damage",
  healing: "FL.ActionCard.healing",
  energia: "FL.Resource.energia",
  reduction: "FL.Addend.reduction",
  clock: "FL.Duration.clock",
};

/** A line of faces for each effect that rolled dice, and one more with the total of each of several hits. */
export function effectFaces({ actor, rolled: { effects, dice } }: CombatCard): string[] {
  return effects.flatMap((effect, index) => {
    const rolled = dice[index];
    const lines = rolled ? facesFor(actor, { [CAPTIONS[effect.type] ?? "FL.Addend.dice"]: rolled }) : [];
    if (!rolled || !lines.length || effect.type !== "damage" || effect.hits === 1) return lines;
    return [
      ...lines,
      t("FL.ActionCard.hits", { hits: effect.hits, totals: abilities.hitTotals(effect, rolled.faces).join(" + ") }),
    ];
  });
}

const LEADS: Partial<Record<abilities.EffectType, Verdict>> = {
  damage: { tone: "bad", icon: "fa-burst", word: "FL.ActionCard.damage" },
  healing: { tone: "good", icon: "fa-heart", word: "FL.ActionCard.healing" },
  roll: { tone: "", icon: "fa-dice", word: "FL.Combat.result" },
};

/** An ability that takes no test leads with its own roll, if it has one. */
function ownRollLead({ effects }: RolledAbility): AttackVerdict | undefined {
  const leading = abilities.leadingEffect(false, effects);
  const look = leading && LEADS[leading.type];
  return look && { ...look, word: t(look.word), total: leading.amount };
}

export function abilityView(card: ActionCard & { description: string }, view: ActionView, untitled = ""): AbilityView {
  const { actor, img, title, description, rolled } = card;
  const { ability, effects, rules } = rolled;
  const given = effects.flatMap((effect) =>
    effect.type === "condition" && !abilities.isOwnEffect(ability, effect, rules) ? effect.condition : [],
  );
  return {
    ...view,
    head: { img: img || actor.img, title: title || untitled, subtitle: actor.name },
    tags: ability.activation === "stance" ? [t("FL.Ability.Use.stance")] : [],
    warnings: despiteTexts(actor.name, card.despite),
    lead: card.canFail ? view.lead : ownRollLead(rolled),
    amounts: effectFaces(card),
    // An opponent's description is part of its sheet, which players cannot read.
    description: seesNumbersOf(actor) ? description : "",
    conditions: given.map(conditionView),
  };
}
