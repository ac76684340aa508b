import { SEATS } from "../../common/constants.ts";
import { el, icon, textButton } from "../apps/dom.ts";
import { t } from "../apps/text.ts";
import { i18n } from "../core/i18n.ts";
import { generation } from "../core/version.ts";

type Choice = [value: string, label: string, mark?: HTMLElement];

function choices(name: string, legend: string, chosen: string, options: Choice[]): HTMLElement {
  const labels = options.map(([value, label, mark]) =>
    el("label", {}, el("input", { type: "radio", name, value, checked: value === chosen }), mark, label),
  );
  return el("fieldset", {}, el("legend", {}, legend), ...labels);
}

/** A plain GET form: its fields are the table's `?user=&foundry=&lang=`. */
export function joinPage(): HTMLElement {
  const seats = Object.entries(SEATS).map(([seat, { name }]): Choice => [
    seat,
    name,
    icon(seat.startsWith("gm") ? "crown" : "dice"),
  ]);
  const language = choices("lang", t("Join.Language"), i18n.lang, [
    ["pt-BR", "Português"],
    ["en", "English"],
  ]);
  const form = el(
    "form",
    { class: "standard-form" },
    choices("user", t("Join.User"), "gm", seats),
    choices("foundry", t("Join.Version"), String(generation), [
      ["13", "v13"],
      ["14", "v14"],
    ]),
    language,
    textButton("door-open", t("Join.Submit"), { type: "submit", autofocus: true }),
  );
  language.addEventListener("change", () => {
    const data = new FormData(form);
    location.search = new URLSearchParams({
      foundry: `${data.get("foundry")}`,
      lang: `${data.get("lang")}`,
    }).toString();
  });
  return el(
    "main",
    { id: "join" },
    el("p", { class: "eyebrow" }, t("Notice.Title")),
    el("h1", {}, "Fratura & Lua"),
    el("p", {}, t("Join.Lead")),
    form,
    el("p", { class: "hint" }, t("Join.Disclaimer")),
  );
}
