import type { Card, CardClass } from "../data/message/card.ts";
import type { GameId } from "../platform/game-choice.ts";

export type CardType = Exclude<ChatMessage.SubType, "base">;

/** One change that a card makes. It may be run again after an interruption, and must then do nothing twice. */
export interface Step {
  /** The document that it writes to. With no GM online, the card's author runs the steps whose document they own. */
  changes: { isOwner: boolean } | null;
  /** Throws a refusal, or returns facts to store on the card, for display only. */
  run(): Promise<object | undefined>;
}

/** What each `data-button` of a card does. */
export type Buttons = Record<string, (button: HTMLElement, event: MouseEvent) => unknown>;

export interface CardKind<Model extends Card = Card> {
  /**
   * A template under `templates/cards/`, and what it shows this reader. A card that is only ever a reply has none. A
   * view with a `summary` is drawn folded: see `chat/summary.ts`.
   */
  draw?: { template: string; game?: GameId; view(card: Model): object | Promise<object> };
  buttons?(card: Model): Buttons;
  /** The changes that it asks for. The author is known to own the card's actor; anything else may be forged. */
  steps?(card: Model): Step[];
  /** True if the notice "waiting for a GM" would reveal something hidden to this reader. */
  waitsUnseen?(card: Model): boolean;
}

const kinds = new Map<unknown, CardKind & { type: CardType }>();

/** Registers a chat message type, which `system.json` must also declare. Call it in `init`. */
export function defineCard<Model extends Card>(type: CardType, model: CardClass<Model>, kind: CardKind<Model>): void {
  Object.assign(CONFIG.ChatMessage.dataModels, { [type]: model });
  kinds.set(model, { ...kind, type });
}

export function kindOf(model: unknown): CardKind & { type: CardType } {
  const kind = kinds.get(model);
  if (!kind) throw new Error(`${String(model)} was never given to defineCard.`);
  return kind;
}

function isCard(system: object): system is Card {
  return kinds.has(system.constructor);
}

export function cardOf(message: ChatMessage.Implementation | undefined): Card | null {
  const system: object | undefined = message?.system;
  return system && isCard(system) ? system : null;
}
