import { isFromHiddenActor, maskHiddenActors } from "../cards/hidden-actors.ts";
import { cardOf } from "../cards/registry.ts";
import { prepareCard } from "../chat/draw.ts";
import { exportCard, withCardsDrawn } from "../chat/export.ts";
import { TurnCard } from "../data/message/turn.ts";
import { prepareAsMigrated } from "../platform/migrations/sources.ts";
import { attempt } from "../platform/refusal.ts";

export class SystemChatMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override prepareBaseData(): void {
    super.prepareBaseData();
    if (cardOf(this)) prepareAsMigrated(this);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const card = cardOf(this);
    if (card) maskHiddenActors(card);
  }

  /**
   * Foundry tells everyone that a private roll was made. That would give away a hidden actor's turns, and that an
   * opponent is hurt or recharging as its turn starts.
   */
  override get visible(): boolean {
    const isPlaceholder = this.isRoll && !this.isContentVisible && !this.isAuthor;
    return super.visible && !(isPlaceholder && (cardOf(this) instanceof TurnCard || isFromHiddenActor(this)));
  }

  /** The card itself goes in during the render hook, so that the modules that listen after us find it there. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const card = cardOf(this);
    if (card) await prepareCard(card);
    return super.renderHTML(options);
  }

  override export(): string {
    const card = cardOf(this);
    return card ? exportCard(card, super.export()) : super.export();
  }
}

export class SystemChatMessages extends foundry.documents.collections.ChatMessages {
  override export(): void {
    void attempt(() => withCardsDrawn(() => super.export()));
  }
}
