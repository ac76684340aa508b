import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { detect } from "chardet";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { problem, SHEET_LIMITS } from "./problems.ts";
import { readTechniques, refusedSheet, type Sheet, type SheetOptions, tooLarge } from "./read.ts";

/** Reads a file's bytes, in whichever encoding the spreadsheet saved them. */
export function readTechniqueFile(bytes: Uint8Array, options: SheetOptions = {}, house = DEFAULT_HOUSE_RULES): Sheet {
  if (bytes.length > SHEET_LIMITS.bytes) return tooLarge();
  let text: string;
  try {
    text = legacyHookDecode(bytes, detect(bytes) ?? undefined);
  } catch {
    return refusedSheet(problem("sheetNotText"));
  }
  return readTechniques(text, options, house);
}
