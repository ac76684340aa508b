import { reactionOptions } from "../../actions/rift/react.ts";
import { riftBeingOf } from "../../data/actor/being.ts";
import type { Target } from "../../data/message/exchange.ts";
import type { RiftAttackCard, RiftHealingCard, RiftReactionCard } from "../../data/message/rift-attack.ts";
import { scoreOf } from "../../data/message/rift-roll.ts";
import { signed, t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { pairLabel, riftRollView } from "../views/rift-roll.ts";
import { testVerdict } from "../views/verdict.ts";
import type { Bout } from "./bouts.ts";
import { amountView } from "./effect-view.ts";
import { facesFor, rollFor, seesNumbersOf } from "./secrets.ts";
import { attackVerdict } from "./verdicts.ts";
import { exchangeView, type Detail } from "./view.ts";

function choicesFor(card: RiftAttackCard, target: Target): object[] {
  const being = riftBeingOf(findActor(target.uuid));
  const options = being ? reactionOptions(card, target, being) : [];
  return [
    ...options.map(({ weapon, pair, chance }) => ({
      button: "react",
      choice: weapon?.parent.id ?? "",
      label: weapon?.parent.name ?? t("FL.Combat.dodge"),
      detail: pairLabel(pair),
      chance,
    })),
    { button: "takeTheBlow", label: t("FL.Combat.noReaction"), minor: true },
  ];
}

function detailOf(card: RiftAttackCard, { target, answer }: Bout<RiftReactionCard>): Detail {
  const { total, triple } = card.scoreAgainst(target);
  const gap = target.gap && seesNumbersOf(card.actor) ? `${t("FL.Addend.rankGap")} ${signed(target.gap)}` : null;
  if (!answer) return { choices: choicesFor(card, target), gap, prompt: t("FL.Combat.reactAgainst", { total }) };
  const outcome = card.outcomeAgainst(target, answer) !== "active" ? "miss" : triple ? "triple" : "hit";
  if (answer.passive) return { gap, verdict: attackVerdict(outcome, total), answer: t("FL.Combat.noReaction") };
  return {
    gap,
    verdict: attackVerdict(outcome, total, scoreOf(answer.roll).total),
    answer: answer.title || t("FL.Combat.dodge"),
    roll: rollFor(answer.actor, riftRollView(answer.roll)),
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
  const view = exchangeView(card, { reach: card.reach, detail: (bout) => detailOf(card, bout) });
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
  const view = exchangeView(card, { reach: card.reach });
  return {
    ...headOf(card, "FL.Combat.healing", "FL.Exchange.healing"),
    ...(sum ? view : { amounts: [] }),
    lead: { ...testVerdict({ success: sum !== null, triple }), total, against },
    unaimed: sum && !view.rows.length && amountView({ kind: "healing", source: card, victim: card.actor, sum }),
  };
}
