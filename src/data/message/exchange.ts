/**
 * An exchange, in either game: a first card names its targets, each target may answer, and orders apply or undo
 * what came of it.
 */
import { dice, type Sum } from "../../rules/index.ts";
import type { StoredSpec } from "../condition-spec.ts";
import { flag, group, integer, list, optionalInteger, text, type ValuesOf } from "../fields.ts";
import { cardSchema, type ActorRef, type Card } from "./card.ts";

const targetSchema = () => ({
  uuid: text(),
  name: text(),
  img: text(),
  /** Its token was hidden, so only a GM reads its part of the card. */
  hidden: flag(),
  /** In squares, or null when it could not be measured. */
  distance: optionalInteger(),
  /** R17: what a creature adds to its attack against this target. */
  gap: integer(),
});
export type Target = ValuesOf<ReturnType<typeof targetSchema>>;

/** The item that was used, as it was then. All blank when there was none. */
const itemSchema = () => ({ itemId: text(), title: text(), img: text() });

export function itemFacts(item: Item.Implementation | undefined): ValuesOf<ReturnType<typeof itemSchema>> {
  return { itemId: item?.id ?? "", title: item?.name ?? "", img: item?.img ?? "" };
}

export const openingSchema = () => ({ ...cardSchema(), ...itemSchema(), targets: list(group(targetSchema())) });

export const answerSchema = () => ({
  ...cardSchema(),
  ...itemSchema(),
  /** The first card's `sealFor` when this was answered, which an edit of that card would change. */
  seal: text(),
});

const rolledSchema = () => ({ formula: text("0"), faces: list(integer()) });
export type RolledFormula = ValuesOf<ReturnType<typeof rolledSchema>>;
export const rolledField = () => group(rolledSchema());

export function rolledTotal({ formula, faces }: RolledFormula): number {
  return dice.total(formula, faces);
}

/** A card that takes part in an exchange. */
export interface Move extends Card {
  itemId: string;
  title: string;
  img: string;
  /** Its price in Energia. Absent where the game has none. */
  readonly cost?: number;
}

export interface Answer extends Move {
  seal: string;
}

/** What one target's part of an exchange does, and to whom: a clash can turn it on the attacker. */
export interface Effect {
  kind: "damage" | "healing" | "condition" | "rest";
  source: Move;
  victim: ActorRef;
  sum?: Sum;
  condition?: StoredSpec;
}

/** The first card of an exchange. */
export interface Opening<Reply extends Answer = Answer> extends Move {
  targets: Target[];
  /** Present on a card that its targets must answer. */
  readonly answers?: {
    /** Whether a reply is a legal answer. */
    accepts(reply: Card): reply is Reply;
    /** A digest of the numbers that a target answers. */
    sealFor(target: Target): string;
  };
  effectOn(target: Target, answer?: Reply): Effect | null;
}

export function isOpening(card: Card | null): card is Opening {
  return card !== null && "effectOn" in card;
}

export type Verb = "apply" | "half" | "heal" | "undo" | "target" | "release";

const orderSchema = () => ({
  ...cardSchema(),
  verb: text(),
  targets: list(group(targetSchema())),
  /** Digests of the effects as they stood at the click, so that a card edited since then applies nothing. */
  seen: list(text()),
});

/** A button pressed on an exchange. It names targets and never an amount. */
export class OrderCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof orderSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = orderSchema;
}
