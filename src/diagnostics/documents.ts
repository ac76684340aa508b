/** Creates the documents that the checks work on, keeps them from the players, and removes them. */
import { audienceOf } from "../cards/post.ts";
import { cardOf } from "../cards/registry.ts";
import { firstCardOf } from "../cards/replies.ts";
import { belongsToCheck, checkedBy, checkFlags } from "../platform/check-documents.ts";
import { t } from "../platform/i18n.ts";
import { findActor } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";
import { createToken } from "../platform/tokens.ts";

const SQUARE = 100;

/** A module's `preCreate…` hook may cancel any creation. */
export function created<Document>(document: Document | null | undefined): Document {
  if (!document) throw new Refusal("FL.Diagnostics.notCreated");
  return document;
}

function common(): { name: string; ownership: { default: typeof CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE } } {
  return {
    name: t("FL.Diagnostics.title"),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    ...checkFlags(),
  };
}

export async function createScene(): Promise<Scene.Implementation> {
  const size = { width: 10 * SQUARE, height: 10 * SQUARE, grid: { size: SQUARE } };
  return created(await Scene.create({ ...common(), ...size, active: false, navigation: false, tokenVision: false }));
}

/** Creates an actor with a hidden token on the checks' scene, and returns that token. */
export async function createHiddenToken(
  scene: Scene.Implementation,
  data: Omit<Actor.CreateData, "name">,
): Promise<TokenDocument.Implementation> {
  const actor = created(await Actor.create({ ...common(), ...data }));
  const token = { _id: foundry.utils.randomID(), hidden: true };
  await createToken(actor, scene, { x: 0, y: 0 }, token);
  return created(scene.tokens.get(token._id));
}

export function privateMessage(): ChatMessage.CreateData {
  return { content: t("FL.Diagnostics.title"), ...audienceOf("self"), ...checkFlags() };
}

/** The document that says whose check a message belongs to: the message itself, or the actor of its card. */
function subjectOf(message: ChatMessage.Implementation): object | null {
  const card = cardOf(message);
  return card ? findActor((firstCardOf(card) ?? card).actor.uuid) : message;
}

/**
 * For `preCreateChatMessage`, in every GM's tab, since any may be the executor. The rolls go too, because Foundry and
 * Dice So Nice tell the other users that a private roll was made.
 */
export function keepCardsPrivate(message: ChatMessage.Implementation): void {
  if (!cardOf(message) || !belongsToCheck(subjectOf(message))) return;
  message.updateSource({ ...audienceOf("gm"), rolls: [], sound: null });
}

/** Removes what this GM's checks made, and what those of a GM who has left did. */
export async function removeDocuments(): Promise<void> {
  const isLeftOver = (document: object | null): boolean => {
    const userId = checkedBy(document);
    return userId !== undefined && (userId === game.user.id || !game.users.get(userId)?.active);
  };
  const idsOf = (documents: { id: string }[]): string[] => documents.map(({ id }) => id);
  // The scene is the first to be made and the last to go, so a world without one has nothing to remove.
  const scenes = game.scenes.filter(isLeftOver);
  if (scenes.length === 0) return;
  // Cards go before actors, because a card is known by its actor.
  await ChatMessage.deleteDocuments(idsOf(game.messages.filter((message) => isLeftOver(subjectOf(message)))));
  await Actor.deleteDocuments(idsOf(game.actors.filter(isLeftOver)));
  await Scene.deleteDocuments(idsOf(scenes));
}
