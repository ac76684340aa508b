import { lacks } from "../core/version.ts";
import type { Document } from "../documents/document.ts";
import { DocumentSheetV2, type SheetOptions } from "./document-sheet.ts";
import { textOf } from "./entries.ts";

type SheetClass = new (options: SheetOptions) => DocumentSheetV2;

interface Registration {
  documentName: string;
  sheetClass: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

const registrations: Registration[] = [];

const isSheetClass = (value: unknown): value is SheetClass =>
  typeof value === "function" && value.prototype instanceof DocumentSheetV2;

export function registerSheet(documentName: string, _scope: string, sheetClass: unknown, options: object = {}): void {
  if (!isSheetClass(sheetClass)) throw new Error(`A sheet for ${documentName} must extend DocumentSheetV2.`);
  registrations.push({ ...options, documentName, sheetClass });
}

export function createSheet(document: Document): DocumentSheetV2 {
  const type = textOf(document, "type");
  const fitting = registrations.filter(
    ({ documentName, types }) => documentName === document.documentName && (!types?.length || types.includes(type)),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  if (!chosen) throw lacks(`a sheet for ${document.documentName} ${type}`);
  return new chosen.sheetClass({ document });
}
