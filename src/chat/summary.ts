/** A card with nothing left to do folds to its summary. Any kind of card can, by giving its view a `summary`. */
import type { Card } from "../data/message/card.ts";
import { renderTemplate } from "../platform/handlebars.ts";
import { isOn } from "../platform/play-settings.ts";

/** One result. The word and the icon say it too, never the tone alone. */
export interface SummaryLine {
  /** Whom it is about. */
  name?: string;
  icon?: string;
  tone?: string;
  word?: string;
  text?: string;
}

/** Its title takes the place of the card's own `fl-card-title`, open or folded. */
export interface CardSummary {
  img?: string;
  title: string;
  subtitle?: string;
  lines: SummaryLine[];
  /** The card's own button that takes it all back, if this reader has one. `label` is text, not a key. */
  undo?: { button: string; label: string };
}

/** The context of `cards/fold`. */
interface FoldView extends CardSummary {
  id: string | null;
  body: string;
  /** It is whispered, which the header of its message no longer says while it is folded. */
  isPrivate: boolean;
}

/** Joins the parts of a line's text, leaving out those that are blank. */
export function phrases(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** A card's drawn body, inside its fold if it has a summary. */
export async function folded(card: Card, body: string, summary: CardSummary | undefined): Promise<string> {
  if (!summary || !isOn("foldCards")) return body;
  const { id, whisper } = card.parent;
  return renderTemplate("cards/fold", { ...summary, id, body, isPrivate: whisper.length > 0 } satisfies FoldView);
}
