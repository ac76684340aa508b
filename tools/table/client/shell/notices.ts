import { el, icon, required, textButton } from "../apps/dom.ts";
import { textOf } from "../apps/entries.ts";
import { t } from "../apps/text.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/version.ts";

export function showStandInNotice(): void {
  required(document, "#table-notice").replaceChildren(
    icon("flask"),
    el("h1", {}, t("Notice.Title")),
    el("span", {}, t("Notice.Text")),
    el("span", { class: "seat" }, t("Notice.Seat", { user: game.user.name, version: generation })),
  );
}

export function showServerGone(): void {
  if (document.getElementById("server-gone")) return;
  const reload = textButton("rotate-right", t("Gone.Reload"));
  reload.addEventListener("click", () => location.reload());
  document.body.append(
    el("div", { id: "server-gone", role: "alert" }, icon("plug-circle-xmark"), el("p", {}, t("Gone.Text")), reload),
  );
}

export function showWhoIsOnline(): void {
  const users = game.users
    .filter((user) => user.active)
    .map((user) => {
      const item = el("li", { class: "player", "data-user-id": user.id }, user.name);
      item.style.setProperty("--player-color", textOf(user._source, "color"));
      return item;
    });
  required(document, "#players").replaceChildren(el("ol", { class: "plain", "aria-label": t("Online") }, ...users));
}
