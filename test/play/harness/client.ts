/** The practice table's start-up without its sidebar and canvas, with the system loaded from its source. */
import { installApplications } from "../../../tools/table/client/apps/install.ts";
import { installCanvas } from "../../../tools/table/client/canvas/install.ts";
import { connect, deliverBacklog } from "../../../tools/table/client/core/connection.ts";
import { game } from "../../../tools/table/client/core/game.ts";
import { provideGlobals } from "../../../tools/table/client/core/globals.ts";
import { Hooks } from "../../../tools/table/client/core/hooks.ts";
import { i18n } from "../../../tools/table/client/core/i18n.ts";
import { provide } from "../../../tools/table/client/core/namespaces.ts";
import { buildDocuments, openGame, receiveNotice } from "../../../tools/table/client/core/world.ts";

const modules = import.meta.glob(["/src/**/*.ts", "!/src/rules/**", "!/src/windows/*/**"]);

async function start(user, strings) {
  provideGlobals();
  const welcome = await connect(user, receiveNotice);
  openGame(welcome);
  installApplications();
  installCanvas();
  const unseen = { render() {} };
  const chat = { ...unseen, active: true, updateMessage() {}, notify() {} };
  provide("ui", { actors: unseen, chat, combat: unseen, compendium: unseen, sidebar: undefined });
  await modules["/src/main.ts"]();
  Hooks.callAll("init");
  i18n.add(JSON.parse(strings));
  Hooks.callAll("i18nInit");
  buildDocuments(welcome);
  Hooks.callAll("setup");
  await game.scenes.view(game.scenes.active ?? null);
  game.ready = true;
  deliverBacklog();
  Hooks.callAll("ready");
}

Object.assign(globalThis, { harness: { start, modules } });
