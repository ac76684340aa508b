import { fighterOf } from "../actor/fighter.ts";
import { tokensOf } from "../actor/in-play.ts";
import { group, keyed, list, text, type ValuesOf } from "../fields.ts";

const actorRefSchema = () => ({ uuid: text(), name: text(), img: text() });

/** Enough of an actor for a card to read after that actor is deleted. */
export type ActorRef = ValuesOf<ReturnType<typeof actorRefSchema>>;

export const actorRefField = () => group(actorRefSchema());

/** Players know an opponent by the name on its token, which may be a disguise even when the token is linked. */
export function refTo(actor: Actor.Implementation): ActorRef {
  const token = actor.token ?? (fighterOf(actor) && !actor.hasPlayerOwner ? tokensOf(actor)[0] : null);
  return { uuid: actor.uuid ?? "", name: token?.name ?? actor.name, img: actor.img ?? "" };
}

const hiddenActorSchema = () => ({ uuid: text(), name: text(), token: text() });

/** An actor that was hidden from players when a card named it, and the UUID of the token that was hidden. */
export type HiddenActor = ValuesOf<ReturnType<typeof hiddenActorSchema>>;

/** The fields that every card has. */
export const cardSchema = () => ({
  /** Who acts. The card counts only if its author owns them. Blank on a card that only a GM may post. */
  actor: actorRefField(),
  /** The id of the card that this one answers, which draws it. Blank on a first card. */
  replyTo: text(),
  /** `pending` while its steps wait for the executor, then `done` or `refused`. Blank if it has no steps. */
  status: text(),
  refusal: group({ key: text(), data: keyed(text()) }),
  /** `post` fills this in. See `cards/hidden-actors.ts`. */
  hiddenActors: list(group(hiddenActorSchema())),
});

type CardFields = ValuesOf<ReturnType<typeof cardSchema>>;

/** The `system` of one of our chat messages. */
export interface Card extends CardFields {
  readonly parent: ChatMessage.Implementation;
  /** Set on the cards of a fight, so that shared code can tell them apart without knowing their classes. */
  readonly role?: "action" | "reaction";
}

export type CardClass<Model extends Card = Card> = abstract new (...args: never) => Model;

/** What a card of this class is posted with. Fields left out take their initial values. */
export type Facts<Model extends Card & { _source: object }> = Partial<Model["_source"]>;
