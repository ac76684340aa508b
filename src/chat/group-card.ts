/** The frame around the attacks of a group, with the GM's buttons for them all. */
import { appliedTo, canApply } from "../cards/applied.ts";
import { type TargetResult, validResultsOf } from "../cards/target-results.ts";
import type { ActionCard } from "../data/message/action.ts";
import { withoutNumber } from "../platform/copy-names.ts";
import { renderTemplate } from "../platform/handlebars.ts";

/** The context of `cards/group`. */
interface GroupView {
  name: string;
  /** Each attack's message, and its card as it would be drawn alone. */
  attacks: { id: string | null; html: string }[];
  canApplyAll: boolean;
  canUndoAll: boolean;
}

export async function groupHTML(cards: ActionCard[], draw: (card: ActionCard) => Promise<string>): Promise<string> {
  const offers = (fits: (card: ActionCard, result: TargetResult) => boolean): boolean =>
    game.user.isGM && cards.some((card) => validResultsOf(card).some((result) => fits(card, result)));
  return renderTemplate("cards/group", {
    name: withoutNumber(cards[0]?.actor.name ?? ""),
    attacks: await Promise.all(cards.map(async (card) => ({ id: card.parent.id, html: await draw(card) }))),
    canApplyAll: offers((card, result) => canApply(card, result)),
    canUndoAll: offers((card, { target }) => appliedTo(card, target.uuid).length > 0),
  } satisfies GroupView);
}
