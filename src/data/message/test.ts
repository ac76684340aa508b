import { group, optionalInteger, text, type ValuesOf } from "../fields.ts";
import { cardSchema } from "./card.ts";

const clockLinkSchema = () => ({ progress: text(), threat: text() });

/**
 * R22: the UUIDs of the clocks that a success and a failure fill. Names are not stored, because a clock may be hidden.
 */
export type ClockLink = ValuesOf<ReturnType<typeof clockLinkSchema>>;

export const clockLinkField = () => group(clockLinkSchema());

/** What a test of either game stores beside its roll. An answer takes these values from its request instead. */
export const testSchema = () => ({
  ...cardSchema(),
  purpose: text(),
  difficulty: optionalInteger(),
  tie: clockLinkField(),
});

export interface Outcome {
  total: number;
  triple: boolean;
  /** Null when there was no number to reach. */
  success: boolean | null;
}
