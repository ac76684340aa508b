/** What the functions that read cards into facts have in common. */
import { isExpired, isStanding } from "../../cards/applied.ts";
import type { Card } from "../../data/message/card.ts";
import type { Receipt } from "../../data/receipts.ts";
import { findActor } from "../../platform/lookup.ts";
import type { ChangeFact, Fact } from "../../rules/playtest/record.ts";

/** Some of a card's facts, such as those about one target. */
export interface Part {
  key: string;
  facts: Fact[];
  /** True if receipts that it depends on are gone. What was recorded before then stands. */
  isPartial?: boolean;
}

/** Whether an actor no longer has this card's receipts, because it was deleted or has dropped them. */
export function hasForgotten(uuid: string, card: Card): boolean {
  return !findActor(uuid) || isExpired(card, uuid);
}

type Cause = Omit<ChangeFact, "type" | "vida" | "energia" | "fell" | "died">;

/** A change, unless nothing changed. Zeros are left out, to keep the record small. */
export function changeFact(
  cause: Cause,
  amounts: Pick<ChangeFact, "vida" | "energia" | "fell" | "died">,
): ChangeFact[] {
  const moved = Object.entries(amounts).filter(([, amount]) => amount);
  return moved.length ? [{ type: "change", ...cause, ...Object.fromEntries(moved) }] : [];
}

/** What a receipt says happened, if it stands. A blow that fells counts whole, as its card shows it. */
export function receiptFact(cause: Cause, receipt: Receipt | undefined): ChangeFact[] {
  if (!isStanding(receipt)) return [];
  const { vida = 0, energia, damage = 0, fall, died } = receipt.amounts;
  return changeFact(cause, { vida: fall ? Math.min(vida, -damage) : vida, energia, fell: fall ? 1 : 0, died });
}

/** Marks facts as secret if any of their cards was whispered, or if one of these actors was hidden on it. */
export function marked(facts: Fact[], cards: readonly (Card | undefined)[], hidden: readonly string[] = []): Fact[] {
  const isSecret = cards.some(
    (card) => card && (card.parent.whisper.length > 0 || card.hiddenActors.some(({ uuid }) => hidden.includes(uuid))),
  );
  return facts.map((fact) =>
    isSecret && (fact.type === "roll" || fact.type === "use" || fact.type === "change")
      ? { ...fact, secret: true }
      : fact,
  );
}
