import { combatOf } from "../../actions/conditions/bearers.ts";
import { fallRecord } from "../../actions/dying/fall-record.ts";
import { luaBeingOf } from "../../data/actor/being.ts";
import type { Card } from "../../data/message/card.ts";
import { DyingOrderCard, RescueCard } from "../../data/message/dying-cards.ts";
import { luaScoreOf } from "../../data/message/lua-roll.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { lua } from "../../rules/index.ts";
import { canRead } from "../access.ts";
import { isRolling } from "../dice-animation.ts";
import { allReplies, repliesTo } from "../thread.ts";
import { isDying, mayRescue, windowView } from "./dying.ts";
import { luaRollView } from "./lua-roll.ts";
import { skillLabel } from "./sum.ts";
import { testVerdict } from "./verdict.ts";

function titleOf({ actor, fallen }: RescueCard | DyingOrderCard): object {
  return { img: actor.img, title: t("FL.Rescue.title", { name: fallen.name }), subtitle: actor.name };
}

function outcomeOf(rescue: RescueCard, first: Card): object {
  const { roll, difficulty, healed, fallen, overruled } = rescue;
  const { total } = luaScoreOf(roll);
  const undone = repliesTo(first, DyingOrderCard).some(({ verb, status }) => verb === "undo" && status === "done");
  const notes = [
    overruled && { icon: "fa-gavel", text: t("FL.Rescue.allowed") },
    healed &&
      !undone && { icon: "fa-heart-pulse", tone: "good", text: t("FL.Rescue.saved", { name: fallen.name, healed }) },
    undone && { icon: "fa-rotate-left", text: t("FL.Rescue.undone") },
  ];
  return {
    verdict: {
      ...testVerdict({ success: lua.reaches(total, difficulty) }),
      total,
      against: t("FL.Verdict.against", { difficulty }),
    },
    roll: luaRollView(roll),
    skill: skillLabel(roll.skill),
    notes: notes.filter(Boolean),
    mayUndo: game.user.isGM && healed > 0 && !undone,
  };
}

export function rescueView(card: RescueCard): object {
  return { ...titleOf(card), ...outcomeOf(card, card) };
}

function requestView(card: DyingOrderCard): object {
  const answer = allReplies(card).find((reply) => reply.parent.author?.isGM && canRead(reply));
  if (answer instanceof RescueCard && !isRolling(answer.parent))
    return { ...titleOf(card), ...outcomeOf(answer, card) };
  const names = { name: card.actor.name, fallen: card.fallen.name };
  const reasons = (["far", "retry"] as const)
    .filter((obstacle) => card.obstacles.includes(obstacle))
    .map((obstacle) => ({
      icon: "fa-triangle-exclamation",
      tone: "warn",
      text: t(`FL.Rescue.obstacle.${obstacle}`, names),
    }));
  const open = !answer && isDying(luaBeingOf(findActor(card.fallen.uuid)));
  const state = answer instanceof DyingOrderCard ? "denied" : answer ? "allowed" : open ? "asked" : "moot";
  const modifier = card.modifier ? [{ text: t("FL.Rescue.modifier", { modifier: card.modifier }) }] : [];
  const notes = [...reasons, ...modifier, { icon: "fa-gavel", text: t(`FL.Rescue.${state}`) }];
  return { ...titleOf(card), notes, mayAnswer: open && game.user.isGM };
}

/** A fall's card follows the window for as long as that fall lasts. */
export function dyingOrderView(card: DyingOrderCard): object {
  const { verb, fallen, fall } = card;
  if (verb === "ask") return requestView(card);
  const being = luaBeingOf(findActor(fallen.uuid));
  const told = verb === "killed" || verb === "revived" ? verb : "fell";
  const title = { img: fallen.img, title: fallen.name, subtitle: t(`FL.Dying.told.${told}`) };
  if (told === "killed") return { ...title, window: windowView(0, 0, true), mayRevive: game.user.isGM && being?.dead };
  if (told === "revived" || !being || !isDying(being) || fallRecord(being.parent).count > fall) return title;
  const outsideCombat = !combatOf(being.parent);
  return {
    ...title,
    window: windowView(being.dyingTurns),
    mayRescue: mayRescue(being),
    notes: outsideCombat && [{ text: t("FL.Dying.outsideCombat") }],
    mayStartOrder: outsideCombat && game.user.isGM,
  };
}
