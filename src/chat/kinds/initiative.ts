import { canRead, mayBeShown } from "../../cards/access.ts";
import { defineCard } from "../../cards/registry.ts";
import { repliesTo } from "../../cards/replies.ts";
import { seesNumbersOf } from "../../data/actor/secrets.ts";
import { InitiativeCard, type InitiativeEntry } from "../../data/message/initiative.ts";

interface InitiativeView {
  /** `dice` is blank for a reader who may not know that combatant's bonus. */
  rows: (Pick<InitiativeEntry, "actor" | "count" | "hidden" | "total"> & { dice: string; isGroup: boolean })[];
}

/** The latest roll of each combatant that this reader may know of, highest first. Ties go as in the tracker. */
function initiativeView(card: InitiativeCard): InitiativeView {
  const entries = [card, ...repliesTo(card, InitiativeCard)]
    .filter((one) => canRead(one) && mayBeShown(one))
    .flatMap((one) => one.entries);
  const latest = [...new Map(entries.map((entry) => [entry.combatant, entry])).values()];
  const order = game.combats.get(card.combat)?.turns.map(({ id }) => id) ?? [];
  return {
    rows: latest
      .sort((a, b) => b.total - a.total || order.indexOf(a.combatant) - order.indexOf(b.combatant))
      .map(({ actor, count, hidden, total, formula, faces }) => {
        const dice = seesNumbersOf(actor) ? `${formula}: ${faces.join(", ")}` : "";
        return { actor, count, hidden, total, dice, isGroup: count > 1 };
      }),
  };
}

export function defineInitiativeCard(): void {
  defineCard("initiative", InitiativeCard, { draw: { template: "initiative", view: initiativeView } });
}
