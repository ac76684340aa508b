import type { TargetResult } from "../../cards/target-results.ts";
import { riftFighterOf } from "../../data/actor/fighter.ts";
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import { USUAL } from "../../data/actor/usual-reaction.ts";
import type { Target } from "../../data/message/action.ts";
import type {
  RiftAbilityCard,
  RiftAttackCard,
  RiftHealingCard,
  RiftReactionCard,
} from "../../data/message/rift-attack.ts";
import { scoreOf } from "../../data/message/rift-roll.ts";
import { signed, t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { helplessText } from "../../rolls/availability.ts";
import { reactionOptions } from "../../rolls/rift-reactions.ts";
import { abilities } from "../../rules/index.ts";
import { pairLabel } from "../../ui/labels.ts";
import { abilityView, type AbilityView, effectFaces } from "./ability.ts";
import { actionView, type Detail } from "./action.ts";
import { attackVerdict } from "./attack-verdict.ts";
import { rollFor } from "./dice.ts";
import { amountView } from "./outcome.ts";
import { riftRollView } from "./rift-roll.ts";
import { testVerdict } from "./verdict.ts";

export function choicesFor(card: RiftAttackCard, target: Target): Detail {
  const fighter = riftFighterOf(findActor(target.uuid));
  if (!fighter) return {};
  const options = reactionOptions(card, target, fighter).map(({ move, pair, chance }) => {
    const reduction = move && !move.ability.attack ? abilities.reductionOf(move.ability) : "0";
    const reduces = reduction === "0" ? [] : [t("FL.Combat.reduces", { formula: reduction })];
    const label = move?.item?.name ?? t("FL.Combat.dodge");
    return {
      button: "react",
      choice: move?.item?.id ?? "",
      usual: move?.item?.id ?? USUAL.dodge,
      label,
      detail: [pairLabel(pair), ...reduces].join(" · "),
      chance,
    };
  });
  const { total } = card.scoreAgainst(target);
  return {
    prompt: options.length ? t("FL.Combat.reactAgainst", { total }) : helplessText(fighter),
    choices: [
      ...options,
      {
        button: "skipReaction",
        usual: options.length ? USUAL.passive : null,
        label: t("FL.Combat.noReaction"),
        minor: true,
      },
    ],
  };
}

function detailOf(card: RiftAttackCard, { target, reaction, lands }: TargetResult<RiftReactionCard>): Detail {
  const { total, triple } = card.scoreAgainst(target);
  const gap = target.gap && seesNumbersOf(card.actor) ? `${t("FL.Addend.rankGap")} ${signed(target.gap)}` : null;
  if (!reaction) return { ...choicesFor(card, target), gap };
  const outcome = !lands ? "miss" : triple ? "triple" : "hit";
  if (reaction.kind === "passive") {
    return { gap, verdict: attackVerdict(outcome, total), answer: t("FL.Combat.noReaction") };
  }
  return {
    gap,
    verdict: attackVerdict(outcome, total, scoreOf(reaction.roll).total),
    answer: reaction.title || t("FL.Combat.dodge"),
    roll: rollFor(reaction.actor, riftRollView(reaction.roll)),
    amounts: effectFaces(reaction),
  };
}

export function attackView(card: RiftAttackCard): AbilityView {
  const { actor } = card;
  const untitled = t(card.isCreature ? "FL.Combat.attack" : "FL.Combat.unarmed");
  const view = abilityView(card, actionView(card, { detail: (result) => detailOf(card, result) }), untitled);
  // R17: a creature's total differs between targets of different Ranks, and then each row gives its own.
  const [gap = 0, ...otherGaps] = new Set(view.rows.map(({ target }) => target.gap));
  const total = otherGaps.length ? undefined : card.scoreAgainst({ gap }).total;
  const showsDamage = view.rows.length === 0 && abilities.attackDamage(card.rolled.ability);
  return {
    ...view,
    lead: view.lead ?? attackVerdict("attack", total),
    roll: rollFor(actor, riftRollView(card.roll, card.multiplier)),
    unaimed: showsDamage ? amountView({ source: card, victim: actor }, "damage", card.damage()) : null,
  };
}

export function healingView(card: RiftHealingCard): AbilityView {
  const { actor, succeeded } = card;
  const { total, triple } = scoreOf(card.roll);
  const view = abilityView(card, actionView(card), t("FL.Combat.healing"));
  const against = t("FL.Verdict.against", { difficulty: card.difficulty });
  return {
    ...view,
    rows: succeeded ? view.rows : [],
    lead: { ...testVerdict({ success: succeeded, triple }), total, against },
    roll: rollFor(actor, riftRollView(card.roll, card.multiplier)),
  };
}

export function untestedView(card: RiftAbilityCard): AbilityView {
  return abilityView(card, actionView(card));
}
