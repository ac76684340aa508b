import type { TargetResult } from "../../cards/target-results.ts";
import { riftFighterOf } from "../../data/actor/fighter.ts";
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import type { Target } from "../../data/message/action.ts";
import type { RiftAttackCard, RiftHealingCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { scoreOf } from "../../data/message/rift-roll.ts";
import { signed, t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { reactionOptions } from "../../rolls/rift-reactions.ts";
import { pairLabel } from "../../ui/labels.ts";
import { actionView, type Detail } from "./action.ts";
import { attackVerdict } from "./attack-verdict.ts";
import { facesFor, rollFor } from "./dice.ts";
import { amountView } from "./effect.ts";
import { riftRollView } from "./rift-roll.ts";
import { testVerdict } from "./verdict.ts";

function choicesFor(card: RiftAttackCard, target: Target): object[] {
  const fighter = riftFighterOf(findActor(target.uuid));
  const options = fighter ? reactionOptions(card, target, fighter) : [];
  return [
    ...options.map(({ weapon, pair, chance }) => ({
      button: "react",
      choice: weapon?.parent.id ?? "",
      label: weapon?.parent.name ?? t("FL.Combat.dodge"),
      detail: pairLabel(pair),
      chance,
    })),
    { button: "skipReaction", label: t("FL.Combat.noReaction"), minor: true },
  ];
}

function detailOf(card: RiftAttackCard, { target, reaction }: TargetResult<RiftReactionCard>): Detail {
  const { total, triple } = card.scoreAgainst(target);
  const gap = target.gap && seesNumbersOf(card.actor) ? `${t("FL.Addend.rankGap")} ${signed(target.gap)}` : null;
  if (!reaction) return { choices: choicesFor(card, target), gap, prompt: t("FL.Combat.reactAgainst", { total }) };
  const outcome = card.outcomeAgainst(target, reaction) !== "active" ? "miss" : triple ? "triple" : "hit";
  if (reaction.kind === "passive")
    return { gap, verdict: attackVerdict(outcome, total), answer: t("FL.Combat.noReaction") };
  return {
    gap,
    verdict: attackVerdict(outcome, total, scoreOf(reaction.roll).total),
    answer: reaction.title || t("FL.Combat.dodge"),
    roll: rollFor(reaction.actor, riftRollView(reaction.roll)),
  };
}

function headOf(
  { actor, title, img, roll, amount }: RiftAttackCard | RiftHealingCard,
  unnamed: string,
  yields: string,
): object {
  return {
    head: { img: img || actor.img, title: title || t(unnamed), subtitle: actor.name },
    roll: rollFor(actor, riftRollView(roll)),
    amounts: facesFor(actor, { [yields]: amount }),
  };
}

export function attackView(card: RiftAttackCard): object {
  const view = actionView(card, { reach: card.reach, detail: (result) => detailOf(card, result) });
  // R17: a creature's total differs between targets of different Ranks, and then each row gives its own.
  const [gap = 0, ...otherGaps] = new Set(view.rows.map(({ target }) => target.gap));
  const total = otherGaps.length ? undefined : card.scoreAgainst({ gap }).total;
  return {
    ...headOf(card, card.isCreature ? "FL.Combat.attack" : "FL.Combat.unarmed", "FL.Exchange.damage"),
    ...view,
    lead: view.lead ?? attackVerdict("attack", total),
    unaimed: !view.rows.length && amountView({ kind: "damage", source: card, victim: card.actor, sum: card.damage() }),
  };
}

export function healingView(card: RiftHealingCard): object {
  const { total, triple } = scoreOf(card.roll);
  const against = t("FL.Verdict.against", { difficulty: card.difficulty });
  const sum = card.healing;
  const view = actionView(card, { reach: card.reach });
  return {
    ...headOf(card, "FL.Combat.healing", "FL.Exchange.healing"),
    ...(sum ? view : { amounts: [] }),
    lead: { ...testVerdict({ success: sum !== null, triple }), total, against },
    unaimed: sum && !view.rows.length && amountView({ kind: "healing", source: card, victim: card.actor, sum }),
  };
}
