import type { ActorRef, Card, CardClass, Facts, HiddenActor } from "../data/message/card.ts";
import { currentStamp } from "../platform/format-version.ts";
import { findActor } from "../platform/lookup.ts";
import { createOnce } from "../platform/once.ts";
import { chatMode, type ChatMode } from "../platform/version.ts";
import { hiddenActorsIn } from "./hidden-actors.ts";
import { cardOf, kindOf } from "./registry.ts";
import { ownerOf, settleRichText } from "./rich-text.ts";

/** Who may read a card: everyone when `whisper` is empty. `blind` also keeps it from its author. */
export interface Audience {
  whisper: string[];
  blind: boolean;
}

export interface PostOptions {
  /** The dice behind the card's faces. */
  rolls?: Roll.Any[];
  /** The card that this one answers. It sets the audience. */
  replyTo?: Card;
  audience?: Audience;
  /** A derived id, for a card that the executor must post only once. */
  id?: string;
}

/** The audience of a visibility mode, by default the one chosen under the chat box. */
export function audienceOf(mode: ChatMode = chatMode()): Audience {
  if (mode === "public") return { whisper: [], blind: false };
  const readers = mode === "self" ? [game.user] : game.users.filter((user) => user.isGM);
  return { whisper: readers.map((user) => user.id), blind: mode === "blind" };
}

/** Exactly those who can read a card. */
export function readersOf({ parent: message }: Card): Audience {
  const whisper = message.whisper.flatMap((id) => id ?? []);
  if (!whisper.length || message.blind || !message.author) return { whisper, blind: message.blind };
  return { whisper: [...new Set([...whisper, message.author.id])], blind: false };
}

/**
 * The ids of the messages that this tab is posting. A message's author alone cannot tell two tabs of one user apart.
 */
const posting = new Set<string>();

export function wasPostedHere(message: ChatMessage.Implementation): boolean {
  return posting.delete(message.id ?? "");
}

/** A hidden actor is no speaker at all, because modules draw a speaker's portrait beside the message. */
function speakerFor(named: ActorRef | undefined, hiddenActors: HiddenActor[]): Partial<ChatMessage.SpeakerData> {
  if (hiddenActors.some(({ uuid }) => uuid === named?.uuid)) return {};
  const actor = findActor(named?.uuid);
  return actor ? ChatMessage.getSpeaker({ actor, token: actor.token }) : { alias: named?.name };
}

type PostedFacts<Model extends Card & { _source: object }> = Facts<Model> & Partial<Pick<Card, "actor">>;

/** Users' text goes in the card's fields and never in `content`, which Foundry enriches. */
async function messageData<Model extends Card & { _source: object }>(
  model: CardClass<Model>,
  facts: PostedFacts<Model>,
  { rolls = [], replyTo, audience = replyTo ? readersOf(replyTo) : audienceOf(), id: derivedId }: PostOptions,
): Promise<ChatMessage.CreateData & { _id: string }> {
  const kind = kindOf(model);
  const id = derivedId ?? foundry.utils.randomID();
  const hiddenActors = hiddenActorsIn(facts, { replyTo, automatic: derivedId !== undefined });
  const data = {
    _id: id,
    type: kind.type,
    // The fields are copied, because Foundry may clean them in place and the house rules are frozen.
    system: {
      status: kind.steps ? "pending" : "",
      ...foundry.utils.deepClone(facts),
      replyTo: replyTo?.parent.id ?? "",
      hiddenActors,
    },
    speaker: speakerFor(facts.actor, hiddenActors),
    rolls,
    sound: rolls.length ? CONFIG.sounds.dice : null,
    ...audience,
    ...currentStamp(),
  };
  await settleRichText(Reflect.get(model, "schema"), data.system, ownerOf(facts));
  posting.add(id);
  return data;
}

export async function post<Model extends Card & { _source: object }>(
  model: CardClass<Model>,
  facts: PostedFacts<Model>,
  options: PostOptions = {},
): Promise<Model | null> {
  const data = await messageData(model, facts, options);
  const create = (): Promise<ChatMessage.Implementation | undefined> => ChatMessage.create(data, { keepId: true });
  const message = await (options.id ? createOnce(() => game.messages.get(data._id), create) : create());
  const card = cardOf(message);
  return card instanceof model ? card : null;
}

/** Posts several replies to one card in a single request. One with a derived `id` is posted only once. */
export async function postReplies<Model extends Card & { _source: object }>(
  model: CardClass<Model>,
  replyTo: Card,
  replies: { facts: PostedFacts<Model>; rolls: Roll.Any[]; id?: string }[],
): Promise<Model[]> {
  const isPosted = ({ id = "" }: { id?: string }): boolean => game.messages.has(id);
  const due = replies.filter((reply) => !isPosted(reply));
  const all = await Promise.all(due.map(({ facts, rolls, id }) => messageData(model, facts, { rolls, replyTo, id })));
  // The dice are heard once, and not once for each reply.
  const data = all.map((one, index) => (index > 0 ? { ...one, sound: null } : one));
  if (data.length === 0) return [];
  const messages = await ChatMessage.implementation.createDocuments(data, { keepId: true }).catch((error: unknown) => {
    // Another tab got there first, and the server refused the same id.
    if (due.some(isPosted)) return [];
    throw error;
  });
  return messages.map(cardOf).filter((card): card is Model => card instanceof model);
}

/** The audience of a card that nobody asked for: everyone, or the GMs if it would give a secret away. */
export function automaticAudience(secret: boolean): Audience {
  return audienceOf(secret ? "gm" : "public");
}
