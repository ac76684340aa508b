/** The assumptions about Foundry's canvas, sidebar and keys, and about the browser. */
import { listOf } from "../platform/i18n.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { chatLog } from "../platform/type-gaps.ts";
import { type Check, expect, expectSoon, Skipped } from "./check.ts";
import { created, createHiddenToken, privateMessage } from "./documents.ts";

const clockToken: Check = async (scene) => {
  if (game.settings.get("core", "noCanvas")) throw new Skipped("FL.Diagnostics.noCanvas");
  const token = await createHiddenToken(scene, { type: "clock", system: { visibility: "hidden" } });
  const viewed = game.scenes.current;
  try {
    await scene.view();
    await expectSoon(() => token.object?.mesh, "notOnCanvas");
    token.object?.renderFlags.set({ refresh: true });
    token.object?.applyRenderFlags();
    expect(!token.object?.mesh?.visible, "pictureShown");
  } finally {
    await viewed?.view();
  }
};

const floatingCards: Check = async () => {
  const message = created(await ChatMessage.create(privateMessage()));
  const floating = (): Element | null =>
    document.querySelector(`#chat-notifications [data-message-id="${message.id}"]`);
  const tab = ui.sidebar?.tabGroups.primary;
  // Opening the chat dismisses what floats, so only the call below can make the message float again.
  ui.sidebar?.changeTab("chat", "primary");
  ui.sidebar?.changeTab("combat", "primary");
  try {
    floating()?.remove();
    chatLog().notify(message, { newMessage: true });
    await expectSoon(floating, "notFloating");
  } finally {
    if (tab) ui.sidebar?.changeTab(tab, "primary");
  }
};

const keys: Check = async () => {
  const bound = [...game.keybindings.actions.keys()].flatMap((action) => {
    const [namespace = "", ...name] = action.split(".");
    return game.keybindings.get(namespace, name.join(".")).map(({ key, modifiers = [] }) => {
      return { action, isOurs: namespace === SYSTEM_ID, keys: [...[...modifiers].sort(), key].join("+") };
    });
  });
  const ours = new Set(bound.flatMap(({ isOurs, keys }) => (isOurs ? keys : [])));
  const shared = bound.flatMap(({ action, isOurs, keys }) => (!isOurs && ours.has(keys) ? `${keys} (${action})` : []));
  expect(shared.length === 0, "sharedKeys", { keys: listOf(shared) });
};

/** The lab starts its workers from a `blob:` URL, which a host's security policy may forbid. */
const workers: Check = async () => {
  const url = URL.createObjectURL(new Blob(["postMessage(true)"], { type: "text/javascript" }));
  const worker = new Worker(url);
  const hasAnswered = await new Promise((resolve) => {
    worker.onmessage = () => resolve(true);
    worker.onerror = () => resolve(false);
  });
  worker.terminate();
  URL.revokeObjectURL(url);
  expect(hasAnswered, "noWorker");
};

export const INTERFACE_CHECKS = { clockToken, floatingCards, keys, workers };
