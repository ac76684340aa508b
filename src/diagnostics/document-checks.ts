/** The assumptions about Foundry's documents that docs/compatibility.md lists as unconfirmed. */
import { SYSTEM_ID } from "../platform/system.ts";
import { removal } from "../platform/version.ts";
import { textToHTML } from "../rules/common/html.ts";
import { type Check, expect } from "./check.ts";
import { created, createHiddenToken, privateMessage } from "./documents.ts";

const stored = (actor: Actor.Implementation | null, path: string): unknown =>
  foundry.utils.getProperty(actor?.toObject() ?? {}, path);

/** A null Vida means a full one, so a copy's null must override its base actor's wound. */
const unlinkedUpdates: Check = async (scene) => {
  const token = await createHiddenToken(scene, { type: "riftCreature", system: { vida: { value: 1 } } });
  const actor = created(token.actor);
  const heard = new Set<string>();
  const listeners = (["preUpdateActor", "updateActor"] as const).map((hook) => {
    const id = Hooks.on(hook, ({ uuid }: Actor.Implementation) => void (uuid === actor.uuid && heard.add(hook)));
    return { hook, id };
  });
  try {
    await actor.update({ system: { vida: { value: null } } });
  } finally {
    for (const { hook, id } of listeners) Hooks.off(hook, id);
  }
  for (const { hook } of listeners) expect(heard.has(hook), "noHook", { hook });
  expect(stored(token.actor, "system.vida.value") === null, "nullLost");
};

const unlinkedDeletions: Check = async (scene) => {
  const item = { _id: foundry.utils.randomID(), name: scene.name, type: "trait" } as const;
  const token = await createHiddenToken(scene, { type: "riftCharacter", prototypeToken: { actorLink: false } });
  await created(token.baseActor).createEmbeddedDocuments("Item", [item], { keepId: true });
  const actor = created(token.actor);

  const path = `flags.${SYSTEM_ID}`;
  await actor.update(foundry.utils.expandObject({ [`${path}.spare`]: true }));
  await actor.update(removal(path, "spare"));
  expect(stored(token.actor, `${path}.spare`) === undefined, "keyKept");

  await actor.deleteEmbeddedDocuments("Item", [item._id]);
  await actor.createEmbeddedDocuments("Item", [item], { keepId: true });
  expect(token.actor?.items.has(item._id), "idChanged");
};

const messageIds: Check = async () => {
  const _id = foundry.utils.randomID();
  const message = created(await ChatMessage.create({ ...privateMessage(), _id }, { keepId: true }));
  expect(message.id === _id, "idChanged");
  expect(message._stats.lastModifiedBy === game.user.id, "noAuthor");
};

/** It asks about copies that are never saved, so no player is shown anything. */
const clockPermissions: Check = async (scene) => {
  const player = new User.implementation({ name: scene.name, role: CONST.USER_ROLES.PLAYER });
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const isSeen = (visibility: string, level: CONST.DOCUMENT_OWNERSHIP_LEVELS): boolean => {
    const data = { name: scene.name, type: "clock", system: { visibility }, ownership: { default: level } } as const;
    return new Actor.implementation(data).testUserPermission(player, "LIMITED");
  };
  expect(isSeen("public", NONE) && !isSeen("hidden", OWNER), "permissions");
};

const richText: Check = async (scene) => {
  const description = textToHTML("a < b");
  const { actor } = await createHiddenToken(scene, { type: "riftCharacter", system: { description } });
  expect(stored(actor, "system.description") === description, "textChanged");
  await actor?.update({ system: { notes: "<p onclick='void 0'>a</p>" } });
  expect(!String(stored(actor, "system.notes")).includes("onclick"), "notSanitised");
};

export const DOCUMENT_CHECKS = { unlinkedUpdates, unlinkedDeletions, messageIds, clockPermissions, richText };
