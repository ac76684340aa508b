import { closest, el, icon, type Child } from "../apps/dom.ts";
import { ICONS, openEntry, setDragData, textOf } from "../apps/entries.ts";
import { byName, t } from "../apps/text.ts";

export interface Row {
  id: string;
  uuid: string;
  name: string;
  img: string;
  folder: string;
}

export interface Branch {
  name: string;
  children: HTMLElement[];
}

/** Reads a row from a document's source or from an entry of a compendium's index. */
export function toRow(source: unknown, uuid: string): Row {
  const [id = "", name = "", img = "", folder = ""] = ["_id", "name", "img", "folder"].map((key) =>
    textOf(source, key),
  );
  return { id, uuid, name, img, folder };
}

export function folderItem({ name, children }: Branch): HTMLElement | false {
  const summary = el("summary", { class: "folder-header" }, icon("folder-open"), name);
  const list = el("ol", { class: "subdirectory plain" }, ...children);
  return (
    children.length > 0 && el("li", { class: "directory-item folder" }, el("details", { open: true }, summary, list))
  );
}

export function directoryList(items: Child[]): HTMLElement {
  if (!items.some(Boolean)) return el("p", { class: "empty" }, t("Empty"));
  return el("ol", { class: "directory-list plain scrollable" }, ...items);
}

/** Documents in their folders, each of which opens on a click and can be dragged. */
export function entryList(type: string, rows: Row[], folders: Row[], controls: (row: Row) => Child[]): HTMLElement {
  const entry = (row: Row): HTMLElement =>
    el(
      "li",
      { class: "directory-item entry document", "data-entry-id": row.id, "data-uuid": row.uuid, draggable: "true" },
      row.img
        ? el("img", { class: "thumbnail", src: row.img, alt: "", draggable: "false" })
        : icon(ICONS[type] ?? "file"),
      el("button", { type: "button", class: "entry-name", draggable: "true" }, row.name),
      ...controls(row),
    );
  const known = new Set(folders.map(({ id }) => id));
  const inside = (parent: string, all: Row[]): Row[] =>
    all.filter(({ folder }) => (known.has(folder) ? folder : "") === parent).sort(byName);
  const branch = (parent: string): HTMLElement[] => [
    ...inside(parent, folders).flatMap(({ id, name }) => folderItem({ name, children: branch(id) }) || []),
    ...inside(parent, rows).map(entry),
  ];
  const list = directoryList(branch(""));
  const uuidAt = (event: Event): string | undefined => closest(event, "[data-entry-id]")?.dataset.uuid;
  list.addEventListener("dragstart", (event) => setDragData(event, { type, uuid: uuidAt(event) }));
  list.addEventListener("click", (event) => {
    const uuid = uuidAt(event);
    if (uuid && !closest(event, "[data-action]")) void openEntry(uuid);
  });
  return list;
}
