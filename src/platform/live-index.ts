/** Short lists kept current by hooks, so that one action costs the same in a world of any size. */

type Review<Document> = (document: Document) => void;

interface Collection<Document> extends Iterable<Document> {
  get(id: string): Document | undefined;
}

const actorReviews: Review<Actor.Implementation>[] = [];
const messageReviews: Review<ChatMessage.Implementation>[] = [];

function liveIndex<Document extends { id: string | null }>(
  collection: () => Collection<Document>,
  reviews: Review<Document>[],
  belongs: (document: Document) => boolean,
): () => Document[] {
  let ids: Set<string> | undefined;
  // By id, because an unlinked token's actor and a compendium's entry pass through the same hooks.
  reviews.push(({ id }) => {
    const stored = collection().get(id ?? "");
    if (stored && belongs(stored)) ids?.add(id ?? "");
    else ids?.delete(id ?? "");
  });
  return () => {
    ids ??= new Set([...collection()].filter(belongs).map(({ id }) => id ?? ""));
    return [...ids].flatMap((id) => collection().get(id) ?? []);
  };
}

/** The world's actors that pass a test of their own data or their items. */
export function actorsWhere(belongs: (actor: Actor.Implementation) => boolean): () => Actor.Implementation[] {
  return liveIndex<Actor.Implementation>(() => game.actors, actorReviews, belongs);
}

export function messagesWhere(
  belongs: (message: ChatMessage.Implementation) => boolean,
): () => ChatMessage.Implementation[] {
  return liveIndex<ChatMessage.Implementation>(() => game.messages, messageReviews, belongs);
}

/** Call it before any hook that reads an index is registered. */
export function registerIndexes(): void {
  const reviewActor = (actor: Actor.Implementation | null): void =>
    actorReviews.forEach((review) => actor && review(actor));
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Actor`, (actor: Actor.Implementation) => reviewActor(actor));
    Hooks.on(`${verb}Item`, (item: Item.Implementation) => reviewActor(item.actor));
    Hooks.on(`${verb}ChatMessage`, (message: ChatMessage.Implementation) =>
      messageReviews.forEach((review) => review(message)),
    );
  }
}
