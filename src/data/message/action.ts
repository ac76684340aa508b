/**
 * The shared shape of an attack, a healing, a technique or a rest. An action card names its targets, each target may
 * react, and orders apply or undo the result.
 */
import { METRES } from "../../platform/grid.ts";
import { dice, type Sum } from "../../rules/index.ts";
import type { StoredSpec } from "../condition-spec.ts";
import { flag, group, integer, list, text, type ValuesOf } from "../fields.ts";
import { type ActorRef, type Card, cardSchema } from "./card.ts";

const { NumberField } = foundry.data.fields;

const targetSchema = () => ({
  uuid: text(),
  name: text(),
  img: text(),
  /** Its token was hidden, so only a GM reads its part of the card. */
  hidden: flag(),
  /** In grid spaces, or null when it could not be measured. It has decimals on a scene with no grid. */
  distance: new NumberField({ required: true, nullable: true, initial: null }),
  /** How long a space was on that scene. */
  scale: group({
    distance: new NumberField({ required: true, nullable: false, initial: METRES.distance }),
    units: text(METRES.units),
  }),
  /** An area caught it, but a wall stands between it and the area's centre. */
  behindWall: flag(),
  /** R17: what a creature adds to its attack against this target. */
  gap: integer(),
});
export type Target = ValuesOf<ReturnType<typeof targetSchema>>;

/** The item that was used, as it was then. All blank when there was none. */
const itemSchema = () => ({ itemId: text(), title: text(), img: text() });

export function itemFacts(item: Item.Implementation | undefined): ValuesOf<ReturnType<typeof itemSchema>> {
  return { itemId: item?.id ?? "", title: item?.name ?? "", img: item?.img ?? "" };
}

export const actionCardSchema = () => ({ ...cardSchema(), ...itemSchema(), targets: list(group(targetSchema())) });

export const reactionCardSchema = () => ({
  ...cardSchema(),
  ...itemSchema(),
  /** The action card's `sealFor` at the time of this reaction. It differs if that card is edited afterwards. */
  seal: text(),
});

const rolledSchema = () => ({ formula: text("0"), faces: list(integer()) });
export type RolledFormula = ValuesOf<ReturnType<typeof rolledSchema>>;
export const rolledField = () => group(rolledSchema());

export function rolledTotal({ formula, faces }: RolledFormula): number {
  return dice.total(formula, faces);
}

/** An action card or a reaction card. */
export interface CombatCard extends Card {
  itemId: string;
  title: string;
  img: string;
  /** Its price in Energia. Absent where the game has none. */
  readonly cost?: number;
}

/** How a target meets an attack: with no roll, with an opposed roll, or with an attack of its own (L25). */
export type ReactionKind = "passive" | "roll" | "clash";

/** A target's reply to an attack. */
export interface ReactionCard extends CombatCard {
  readonly role: "reaction";
  readonly kind: ReactionKind;
  seal: string;
}

/** What an action does for one target, and to whom. After a lost clash, the victim is the attacker. */
export interface Effect {
  kind: "damage" | "healing" | "condition" | "rest";
  source: CombatCard;
  victim: ActorRef;
  sum?: Sum;
  condition?: StoredSpec;
}

/** A card that acts on targets: an attack, a healing, a technique or a rest. */
export interface ActionCard<Reaction extends ReactionCard = ReactionCard> extends CombatCard {
  readonly role: "action";
  targets: Target[];
  /** Present if the targets must react before anything happens. */
  readonly reactions?: {
    /** Whether a reply is a legal reaction to this card. */
    accepts(reply: Card): reply is Reaction;
    /** A digest of the numbers that a target reacts to. */
    sealFor(target: Target): string;
  };
  effectOn(target: Target, reaction?: Reaction): Effect | null;
}

export function isActionCard(card: Card | null): card is ActionCard {
  return card?.role === "action";
}

export type Verb = "apply" | "half" | "heal" | "undo" | "target" | "release";

const orderSchema = () => ({
  ...cardSchema(),
  verb: text(),
  targets: list(group(targetSchema())),
  /** Digests of the effects as they stood at the click, so that a card edited since then applies nothing. */
  seen: list(text()),
});

/** A click on an action card's button. It names targets, and the executor works out the amounts. */
export class OrderCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof orderSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = orderSchema;
}
