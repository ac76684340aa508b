import { game } from "../core/game.ts";
import { lacks } from "../core/version.ts";
import type { Document } from "../documents/document.ts";
import { DocumentSheetV2, type SheetOptions } from "./document-sheet.ts";
import { textOf } from "./entries.ts";

type SheetClass = new (options: SheetOptions) => DocumentSheetV2;

interface Registration {
  /** The scope and the class's name, as a stored choice of sheet spells it. */
  id: string;
  documentName: string;
  sheetClass: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

const registrations: Registration[] = [];

const isSheetClass = (value: unknown): value is SheetClass =>
  typeof value === "function" && value.prototype instanceof DocumentSheetV2;

export function registerSheet(documentName: string, scope: string, sheetClass: unknown, options: object = {}): void {
  if (!isSheetClass(sheetClass)) throw new Error(`A sheet for ${documentName} must extend DocumentSheetV2.`);
  registrations.push({ ...options, id: `${scope}.${sheetClass.name}`, documentName, sheetClass });
}

/** A stored choice that names no registered class, as after a module is removed, leaves the last one registered. */
export function createSheet(document: Document): DocumentSheetV2 {
  const type = textOf(document, "type");
  const fitting = registrations.filter(
    ({ documentName, types }) => documentName === document.documentName && (!types?.length || types.includes(type)),
  );
  const worldChoice = textOf(game.settings.get("core", "sheetClasses"), `${document.documentName}.${type}`);
  const chosen =
    fitting.find(({ id }) => id === textOf(document, "flags.core.sheetClass")) ??
    fitting.findLast(({ id, makeDefault }) => (worldChoice ? id === worldChoice : makeDefault)) ??
    fitting.at(-1);
  if (!chosen) throw lacks(`a sheet for ${document.documentName} ${type}`);
  return new chosen.sheetClass({ document });
}
