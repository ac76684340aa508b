import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { detect } from "jschardet";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { SHEET_LIMITS } from "./problems.ts";
import { readTechniques, type Sheet, type SheetOptions, tooLarge } from "./read.ts";

/** What spreadsheets save in Portuguese and English. The decoder knows UTF-16 by its byte order mark. */
const ENCODINGS = { detectEncodings: ["utf-8", "windows-1252"] };

/** A file's text, in whichever encoding the spreadsheet saved it. */
export function decodeSheet(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, detect(bytes, ENCODINGS).encoding ?? undefined);
}

export function readTechniqueFile(bytes: Uint8Array, options: SheetOptions = {}, house = DEFAULT_HOUSE_RULES): Sheet {
  if (bytes.length > SHEET_LIMITS.bytes) return tooLarge();
  return readTechniques(decodeSheet(bytes), options, house);
}
