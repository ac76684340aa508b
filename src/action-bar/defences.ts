/** The attack that this user must answer next, with the choices that its card offers. */
import { isFreeReaction, react } from "../actions/combat/rift-react.ts";
import { cardOf, kindOf } from "../cards/registry.ts";
import { type OwedReaction, waitingOnUser } from "../cards/waiting.ts";
import type { Choice, Detail } from "../chat/views/action.ts";
import { choicesFor as luaChoices } from "../chat/views/lua-technique.ts";
import { choicesFor as riftChoices } from "../chat/views/rift-attack.ts";
import { abilityOf } from "../data/ability-fields.ts";
import { mayAnswerUnasked, USUAL, usualReactionOf } from "../data/actor/usual-reaction.ts";
import { LuaTechniqueCard } from "../data/message/lua-technique.ts";
import { RiftAttackCard } from "../data/message/rift-attack.ts";
import { t } from "../platform/i18n.ts";
import { findActor } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";

export interface DefenceView {
  /** The id of the attack's message. */
  card: string;
  uuid: string;
  title: string;
  /** The name of the weapon or the technique, if there is one. */
  attack: string;
  prompt: string;
  /** How many more attacks wait behind this one. */
  more: number;
  /** The best is the likeliest that spends nothing, and `hotkey` presses it. */
  choices: (Choice & { isBest: boolean })[];
  hotkey: string;
  /** L25: the button that adds the clashes to the choices. */
  clashes: Detail["clashes"];
}

/** Whether an answer spends nothing. In A Dança da Lua, those are the ones that use no technique. */
function isFree({ card, target }: OwedReaction, { choice }: Choice): boolean {
  const item = findActor(target.uuid)?.items.get(choice ?? "");
  const ability = abilityOf(item);
  return !item || !ability || (card instanceof RiftAttackCard && isFreeReaction(card, { item, ability }));
}

/** The executor is about to answer for this opponent, and its choices would only flash by. */
function answersByItself({ card, target }: OwedReaction): boolean {
  const actor = findActor(target.uuid);
  if (!card.automatic.reacts || !actor || actor.hasPlayerOwner) return false;
  return mayAnswerUnasked(actor) && usualReactionOf(actor) !== USUAL.ask;
}

function offerOf({ card, target }: OwedReaction): Detail {
  if (card instanceof RiftAttackCard) return riftChoices(card, target);
  return card instanceof LuaTechniqueCard ? luaChoices(card, target) : {};
}

export function defenceView(hotkey: string): DefenceView | null {
  const [first, ...others] = waitingOnUser().filter((owed) => !answersByItself(owed));
  if (!first) return null;
  const { card, target } = first;
  const { prompt = "", choices = [], clashes } = offerOf(first);
  const [best] = choices.filter((one) => isFree(first, one)).sort((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
  return {
    card: card.parent.id ?? "",
    uuid: target.uuid,
    title: t("FL.Bar.attacks", { attacker: card.actor.name, target: target.name }),
    attack: card.title,
    prompt,
    more: others.length,
    clashes,
    choices: [...choices, ...(clashes?.choices ?? [])].map((choice) => ({ ...choice, isBest: choice === best })),
    hotkey,
  };
}

/** Presses the card's own button. From the bar nobody gets a dialog without Shift. */
export function answer(button: HTMLElement, event: MouseEvent): unknown {
  const { card: id = "", button: name = "", uuid, choice } = button.dataset;
  const card = cardOf(game.messages.get(id));
  if (!card) throw new Refusal("FL.ActionCard.Refusal.cardGone");
  if (card instanceof RiftAttackCard && name === "react") {
    return react(card, uuid, choice, { ask: event.shiftKey });
  }
  return kindOf(card.constructor).buttons?.(card)[name]?.(button, event);
}
