/** Works out what an ability does whoever is targeted: its effects on its user, its summons and its clocks. */
import { type ClockData, clockOf } from "../data/actor/clock.ts";
import { allClocks } from "../data/actor/clocks.ts";
import { maySummon } from "../data/actor/summons.ts";
import type { ActionCard, ActorOutcome, CombatCard } from "../data/message/action.ts";
import { type Receipt, receiptKey, type ReceiptRef } from "../data/receipts.ts";
import { withNumber } from "../platform/copy-names.ts";
import { documentName, findActor } from "../platform/lookup.ts";
import { sameName } from "../rules/common/names.ts";
import { abilities, durations } from "../rules/index.ts";
import { costReceiptRef, isStanding, mayUndo, receiptOn, standingOn } from "./applied.ts";
import type { TargetResult } from "./target-results.ts";

/** A change to the user, or a move of a clock. Each has its own receipt. */
export type OwnResult = { ref: ReceiptRef; needsHit: boolean } & (
  { outcome: ActorOutcome; clock?: undefined } | { outcome?: undefined; clock: { name: string; segments: number } }
);

export function ownResultsOf(card: CombatCard): OwnResult[] {
  const { ability, effects, rules } = card.rolled;
  const own = effects.filter((effect) => abilities.isUsersOwn(ability, effect, rules, card.role === "reaction"));
  const parties = { source: card, victim: card.actor };
  const refFor = (verb: string): ReceiptRef => ({ message: card.parent, verb });
  const onUser = [false, true].flatMap((needsHit): OwnResult[] => {
    const outcome = abilities.outcomeOf(own.filter((effect) => abilities.needsHit(ability, effect) === needsHit));
    outcome.endsStance = !needsHit && ability.activation === "stance";
    const ref = refFor(needsHit ? "own hit" : "own");
    return abilities.changesAnything(outcome) ? [{ ref, needsHit, outcome: { ...outcome, ...parties } }] : [];
  });
  const onScene = own.flatMap((effect, index): OwnResult[] => {
    const base = { ref: refFor(`${effect.type} ${index}`), needsHit: abilities.needsHit(ability, effect) };
    if (effect.type === "clock") return [{ ...base, clock: { name: effect.name, segments: effect.amount } }];
    if (effect.type !== "summon") return [];
    // The summoner bears the duration, as a condition named after what was summoned. Two of one name would replace
    // each other, so those after the first are numbered.
    const copies = own.slice(0, index + 1).filter((one) => one.type === "summon" && sameName(one.name, effect.name));
    const name = copies.length > 1 ? withNumber(documentName(effect.name), copies.length) : documentName(effect.name);
    const conditions = [durations.conditionSpec({ name, duration: effect.duration })];
    return [{ ...base, outcome: { ...abilities.outcomeOf([]), ...parties, conditions, summons: effect.name } }];
  });
  return [...onUser, ...onScene];
}

/** Whether a card's use is recorded on its actor: it has a price, a limit, or effects that must follow its payment. */
export function isCharged(card: CombatCard): boolean {
  if (card.cost !== undefined) return true;
  const { ability, rules } = card.rolled;
  return abilities.touchesUser(ability, rules);
}

export function isPaid(card: CombatCard): boolean {
  return !isCharged(card) || isStanding(receiptOn(card.actor.uuid, costReceiptRef(card)));
}

export function findClock(name: string): ClockData | null {
  return clockOf(findActor(name)) ?? allClocks().find(({ parent }) => sameName(parent.name, name)) ?? null;
}

/** A clock takes each receipt once, so a move that is applied again after an undo gets the next number. */
export function clockReceipt(clock: ClockData, { message, verb }: ReceiptRef): { ref: ReceiptRef; receipt?: Receipt } {
  for (let attempt = 0; ; attempt++) {
    const ref = { message, verb: `${verb} ${attempt}` };
    const receipt = clock.receipts[receiptKey(clock, ref)];
    if (!receipt?.undone) return { ref, receipt };
  }
}

export function ownReceipt(card: CombatCard, { ref, clock }: OwnResult): Receipt | undefined {
  if (!clock) return receiptOn(card.actor.uuid, ref);
  const found = findClock(clock.name);
  return found ? clockReceipt(found, ref).receipt : undefined;
}

/**
 * Whether an own result may happen at this user's request. Players write their own abilities, so a summon or a clock
 * that the GM has not shared with them waits for the GM.
 */
export function mayApplyOwn(
  card: CombatCard,
  { outcome, clock }: OwnResult,
  user: User.Implementation | null,
): boolean {
  if (user?.isGM || card.parent.author?.isGM) return true;
  const { author } = card.parent;
  if (!author) return false;
  if (clock) return findClock(clock.name)?.mayBeTiedBy(author) ?? false;
  return !outcome.summons || maySummon(outcome.summons, author);
}

export function mayUndoOwn(card: CombatCard, result: OwnResult, user: User.Implementation | null): boolean {
  const receipt = ownReceipt(card, result);
  return isStanding(receipt) && mayUndo({ uuid: card.actor.uuid, ref: result.ref, receipt }, user);
}

/** Whether a user may undo a whole use and get its price back. L22: only the GM gives back what was paid for a roll. */
export function mayTakeBack(card: CombatCard, user: User.Implementation | null = game.user): boolean {
  const [paid] = standingOn([card.actor.uuid], costReceiptRef(card));
  if (!paid || user?.isGM) return paid !== undefined;
  const standing = ownResultsOf(card).filter((result) => isStanding(ownReceipt(card, result)));
  return !card.canFail && mayUndo(paid, user) && standing.every((result) => mayUndoOwn(card, result, user));
}

/** An action card or a reaction that used an ability, with whether its attack hit and the results that it is part of. */
export interface ActionUse {
  card: CombatCard;
  hit: boolean;
  results: readonly TargetResult[];
}

export function usesIn(action: ActionCard, results: readonly TargetResult[]): ActionUse[] {
  const reactions = results.flatMap((result) =>
    result.reaction ? { card: result.reaction, hit: result.lands === "defender", results: [result] } : [],
  );
  const hit = results.some(({ lands }) => lands === "attacker");
  return [...reactions, { card: action, hit, results }].filter(({ card }) => isCharged(card));
}
