import { cardOf } from "../cards/registry.ts";
import { drawCard } from "../chat/draw.ts";

export class SystemChatMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const card = cardOf(this);
    if (card) await drawCard(card, element);
    return element;
  }
}
