import { group, optionalInteger, text, type ValuesOf } from "../fields.ts";
import { cardSchema } from "./card.ts";

const tieSchema = () => ({ progress: text(), threat: text() });

/** R22: the clocks that a success and a failure fill. Only their UUIDs, because a clock may be hidden. */
export type Tie = ValuesOf<ReturnType<typeof tieSchema>>;

export const tieField = () => group(tieSchema());

/** What a test of either game stores beside its roll. In an answer, the card that asked decides all three. */
export const testSchema = () => ({ ...cardSchema(), purpose: text(), difficulty: optionalInteger(), tie: tieField() });

export interface Outcome {
  total: number;
  triple: boolean;
  /** Null when there was no number to reach. */
  success: boolean | null;
}
