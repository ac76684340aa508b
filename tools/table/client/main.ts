import { isSeat } from "../common/constants.ts";
import { messageOf } from "../common/objects.ts";
import { installApplications } from "./apps/install.ts";
import { installCanvas, startCanvas } from "./canvas/install.ts";
import { connect, deliverBacklog } from "./core/connection.ts";
import { game } from "./core/game.ts";
import { provideGlobals } from "./core/globals.ts";
import { Hooks } from "./core/hooks.ts";
import { i18n } from "./core/i18n.ts";
import { loadSystem, loadTranslations } from "./core/system.ts";
import { pageOptions } from "./core/version.ts";
import { buildDocuments, openGame, receiveNotice } from "./core/world.ts";
import { mountShell, showJoinPage } from "./shell/mount.ts";

/** Foundry's start-up order. */
async function join(seat: string): Promise<void> {
  provideGlobals();
  const welcome = await connect(seat, receiveNotice);
  openGame(welcome);
  await installApplications();
  await installCanvas();
  await loadSystem(welcome.manifest);
  Hooks.callAll("init");
  await loadTranslations(welcome.manifest);
  Hooks.callAll("i18nInit");
  buildDocuments(welcome);
  Hooks.callAll("setup");
  await game.scenes.view(game.scenes.active ?? null);
  await mountShell();
  await startCanvas();
  game.ready = true;
  deliverBacklog();
  Hooks.callAll("ready");
}

function showFailure(error: unknown): void {
  console.error(error);
  const textContent = i18n.format("TABLE.Core.StartFailed", { reason: messageOf(error) });
  document.body.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent }));
}

document.documentElement.lang = i18n.lang;
const seat = pageOptions.get("user");
if (isSeat(seat)) join(seat).catch(showFailure);
else void showJoinPage();
