import { canRead } from "../../cards/access.ts";
import { isRolling } from "../../cards/dice-animation.ts";
import { allReplies, repliesTo } from "../../cards/replies.ts";
import { isLatestFall } from "../../data/actor/fall-record.ts";
import { isDying, type LuaFighterData, luaFighterOf } from "../../data/actor/fighter.ts";
import { combatOf } from "../../data/actor/in-play.ts";
import type { Card } from "../../data/message/card.ts";
import { DyingOrderCard, RescueCard } from "../../data/message/dying-cards.ts";
import { luaScoreOf } from "../../data/message/lua-roll.ts";
import { t } from "../../platform/i18n.ts";
import { findActor } from "../../platform/lookup.ts";
import { lua } from "../../rules/index.ts";
import { mayRescue, windowView, type WindowView } from "../../ui/dying.ts";
import { skillLabel } from "../../ui/labels.ts";
import { rollFor, type ShownRoll } from "./dice.ts";
import { luaRollView } from "./lua-roll.ts";
import { testVerdict, type Verdict } from "./verdict.ts";

/** What `cards/dying.hbs` shows: a fall, a death, a request to try a rescue, or a try. */
export interface DyingView {
  img: string;
  title: string;
  subtitle: string;
  window?: WindowView;
  verdict?: Verdict & { total: number; against: string };
  roll?: ShownRoll;
  skill?: string;
  notes?: { text: string; icon?: string; tone?: string }[];
  mayRescue?: boolean;
  mayAnswer?: boolean;
  mayStartOrder?: boolean;
  mayUndo?: boolean;
  mayRevive?: boolean;
}

/** The fallen, for as long as the fall that this card is about lasts. */
function stillDying({ fallen, fall }: DyingOrderCard): LuaFighterData | null {
  const fighter = luaFighterOf(findActor(fallen.uuid));
  return fighter && isDying(fighter) && isLatestFall(fighter.parent, fall) ? fighter : null;
}

function titleOf({ actor, fallen }: RescueCard | DyingOrderCard): DyingView {
  return { img: actor.img, title: t("FL.Rescue.title", { name: fallen.name }), subtitle: actor.name };
}

function outcomeOf(rescue: RescueCard, first: Card): Partial<DyingView> {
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
    roll: rollFor(rescue.actor, luaRollView(roll)),
    skill: skillLabel(roll.skill),
    notes: notes.flatMap((note) => note || []),
    mayUndo: game.user.isGM && healed > 0 && !undone,
  };
}

export function rescueView(card: RescueCard): DyingView {
  return { ...titleOf(card), ...outcomeOf(card, card) };
}

function requestView(card: DyingOrderCard): DyingView {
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
  const open = !answer && stillDying(card) !== null;
  const state = answer instanceof DyingOrderCard ? "denied" : answer ? "allowed" : open ? "asked" : "moot";
  const modifier = card.modifier ? [{ text: t("FL.Rescue.modifier", { modifier: card.modifier }) }] : [];
  const notes = [...reasons, ...modifier, { icon: "fa-gavel", text: t(`FL.Rescue.${state}`) }];
  return { ...titleOf(card), notes, mayAnswer: open && game.user.isGM };
}

/** The card for a fall shows the current death window for as long as that fall lasts. */
export function dyingOrderView(card: DyingOrderCard): DyingView {
  const { verb, fallen } = card;
  if (verb === "ask") return requestView(card);
  const fighter = luaFighterOf(findActor(fallen.uuid));
  const notice = verb === "killed" || verb === "revived" ? verb : "fell";
  const title = { img: fallen.img, title: fallen.name, subtitle: t(`FL.Dying.told.${notice}`) };
  if (notice === "killed")
    return { ...title, window: windowView(0, 0, true), mayRevive: game.user.isGM && fighter?.dead };
  if (notice === "revived" || !fighter || !stillDying(card)) return title;
  const outsideCombat = !combatOf(fighter.parent);
  return {
    ...title,
    window: windowView(fighter.dyingTurns),
    mayRescue: mayRescue(fighter),
    notes: outsideCombat ? [{ text: t("FL.Dying.outsideCombat") }] : [],
    mayStartOrder: outsideCombat && game.user.isGM,
  };
}
