/**
 * The shared shape of an attack, a healing, a technique or a rest. An action card names its targets, each target may
 * react, and orders apply or undo the result.
 */
import { METRES } from "../../platform/grid.ts";
import type { abilities, lua, Sum } from "../../rules/index.ts";
import { flag, group, integer, list, optionalInteger, text, type ValuesOf } from "../fields.ts";
import type { RolledAbility } from "./ability-use.ts";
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
  /** It was on the side of whoever used the ability. */
  ally: flag(),
});
export type Target = ValuesOf<ReturnType<typeof targetSchema>>;

/** The item that was used, as it was then. All blank when there was none. */
const itemSchema = () => ({ itemId: text(), title: text(), img: text() });

export function itemFacts(item: Item.Implementation | undefined): ValuesOf<ReturnType<typeof itemSchema>> {
  return { itemId: item?.id ?? "", title: item?.name ?? "", img: item?.img ?? "" };
}

/** The row of a card's own actor, when an effect reaches them without their having been chosen. */
export function userAsTarget({ uuid, name, img }: ActorRef): Target {
  return { uuid, name, img, hidden: false, distance: null, scale: METRES, behindWall: false, gap: 0, ally: true };
}

export const actionCardSchema = () => ({
  ...cardSchema(),
  ...itemSchema(),
  targets: list(group(targetSchema())),
  /** R26: its range in grid spaces, or null if it has none. */
  reach: optionalInteger(),
  /** Its user acted while defeated, or in spite of these conditions. The card only warns of it. */
  despite: group({ defeated: flag(), conditions: list(text()) }),
  /** In a group's attack, the id of the first attacker's card, which draws this one. Otherwise blank. */
  partOf: text(),
  /** What ran by itself when it was posted. Turning a setting on later must not play out the old cards in the log. */
  automatic: group({ reacts: flag(), applies: flag() }),
});

export const reactionCardSchema = () => ({
  ...cardSchema(),
  ...itemSchema(),
  /** The action card's `sealFor` at the time of this reaction. It differs if that card is edited afterwards. */
  seal: text(),
});

/** An action card or a reaction card. */
export interface CombatCard extends Card {
  itemId: string;
  title: string;
  img: string;
  /** Its price in Energia. Absent where the game has none. */
  readonly cost?: number;
  readonly rolled: RolledAbility;
  /** Whether dice decide if it works. L22: its price is then owed whatever they show. */
  readonly canFail: boolean;
}

/** How a target meets an attack: with no roll, with an opposed roll, or with an attack of its own (L25). */
export type ReactionKind = "passive" | "roll" | "clash";

/** A target's reply to an attack. */
export interface ReactionCard extends CombatCard {
  readonly role: "reaction";
  readonly kind: ReactionKind;
  seal: string;
}

/** How an attack on one target came out. */
export interface Resolution {
  /** Whose attack lands: the defender's after a clash that they won, and nobody's after a miss. */
  lands: lua.Side | null;
  /** The damage that the game's rule gives the attack that lands. */
  damage?: Sum;
}

/** A card that acts on targets: an attack, a healing, any other ability, or a rest. */
export interface ActionCard<Reaction extends ReactionCard = ReactionCard> extends CombatCard {
  readonly role: "action";
  targets: Target[];
  reach: number | null;
  despite: { defeated: boolean; conditions: string[] };
  partOf: string;
  automatic: { reacts: boolean; applies: boolean };
  /** Present if the targets must react before anything happens. */
  readonly reactions?: {
    /** Whether a reply is a legal reaction to this card. */
    accepts(reply: Card): reply is Reaction;
    /** A digest of the numbers that a target reacts to. */
    sealFor(target: Target): string;
    resolve(target: Target, reaction: Reaction): Resolution;
  };
}

/** What one card does to one actor, under one receipt. After a lost clash, the victim is the attacker. */
export interface ActorOutcome extends abilities.Outcome {
  source: CombatCard;
  victim: ActorRef;
  /** R20: it restores everything. */
  rests?: boolean;
  /** The name or UUID of an actor that is summoned for as long as the outcome's condition lasts. */
  summons?: string;
}

export function isActionCard(card: Card | null): card is ActionCard {
  return card?.role === "action";
}

/** The ways to apply an outcome: whole, halved, or with its damage as healing. */
export const APPLY_VERBS = ["apply", "half", "heal"] as const;
export type ApplyVerb = (typeof APPLY_VERBS)[number];
export type Verb = ApplyVerb | "undo" | "target" | "release";

const orderSchema = () => ({
  ...cardSchema(),
  verb: text(),
  targets: list(group(targetSchema())),
  /** Digests of the outcomes as they stood at the click, so that a card edited since then applies nothing. */
  seen: list(text()),
  /** Nobody clicked: the executor posted it, because the world applies damage at once. */
  automatic: flag(),
});

/** A click on the button of an action card or a turn's card. It names targets, and the executor works out the amounts. */
export class OrderCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof orderSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = orderSchema;
}
