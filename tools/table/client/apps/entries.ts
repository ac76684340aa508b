import { getProperty } from "../../common/objects.ts";
import { configOf } from "../core/config.ts";
import type { Document } from "../documents/document.ts";
import { JournalEntryPage } from "../documents/journal.ts";
import { Macro } from "../documents/macro.ts";
import { Scene } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { notifications } from "./notifications.ts";
import { localize, t } from "./text.ts";

export const ICONS: Record<string, string> = {
  Actor: "user",
  Item: "suitcase",
  Scene: "map",
  JournalEntry: "book-open",
  JournalEntryPage: "file-lines",
  Macro: "code",
};

/** A text property of a document or of an entry in a compendium's index; blank when it has none. */
export function textOf(entry: unknown, path: string): string {
  const value = getProperty(entry, path);
  return typeof value === "string" ? value : "";
}

export function typeLabel(documentName: string, type: string): string {
  return localize(configOf(documentName).typeLabels[type] ?? `TYPES.${documentName}.${type}`);
}

/** What a click on a link or on a directory's entry does. */
export async function openEntry(uuid: string): Promise<void> {
  const entry: Document | null = await fromUuid(uuid);
  if (!entry) notifications.warn(t("Sheet.Missing"));
  else if (entry instanceof Macro) await entry.execute();
  else if (entry instanceof Scene) await entry.view();
  else if (entry instanceof JournalEntryPage) await entry.parent?.sheet?.render({ force: true, pageId: entry.id });
  else await entry.sheet?.render({ force: true });
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}
