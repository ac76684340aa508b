import { required } from "../apps/dom.ts";
import { t } from "../apps/text.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { Sidebar } from "../sidebar/sidebar.ts";
import { joinPage } from "./join.ts";
import { showServerGone, showStandInNotice, showWhoIsOnline } from "./notices.ts";
import { applyTheme } from "./theme.ts";

function namePage(subject: string): void {
  document.title = `${subject} · ${t("Notice.Title")}`;
}

export async function mountShell(): Promise<void> {
  namePage(game.user.name);
  document.body.classList.add(`system-${game.system.id}`);
  required(document, "#interface").hidden = false;
  showStandInNotice();
  showWhoIsOnline();
  Hooks.on("userConnected", showWhoIsOnline);
  Hooks.on("practiceTable.disconnected", showServerGone);
  await new Sidebar().render({ force: true });
}

export function showJoinPage(): void {
  namePage("Fratura & Lua");
  required(document, "#interface").replaceWith(joinPage());
  applyTheme();
}
