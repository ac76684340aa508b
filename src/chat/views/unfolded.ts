/** The lists of choices that this reader has opened. Their odds are worked out only then. */
import type { Card } from "../../data/message/card.ts";

const unfolded = new Set<string>();

function keyOf(card: Card, targetUuid: string, list: string): string {
  return [card.parent.id, targetUuid, list].join(" ");
}

export function isUnfolded(card: Card, targetUuid: string, list: "choices" | "clashes"): boolean {
  return unfolded.has(keyOf(card, targetUuid, list));
}

export function toggleUnfolded(card: Card, targetUuid = "", list = ""): void {
  const key = keyOf(card, targetUuid, list);
  if (!unfolded.delete(key)) unfolded.add(key);
}
