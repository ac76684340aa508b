/** "Check this Foundry" flags each document that it makes with the id of the GM who ran it. */
import { SYSTEM_ID } from "./system.ts";

const FLAG_PATH = `flags.${SYSTEM_ID}.checkedBy`;

export function checkFlags(): object {
  return foundry.utils.expandObject({ [FLAG_PATH]: game.user.id });
}

/** The id of the GM whose check made this document, if one did. */
export function checkedBy(document: object | null | undefined): string | undefined {
  const userId: unknown = foundry.utils.getProperty(document ?? {}, FLAG_PATH);
  return typeof userId === "string" ? userId : undefined;
}

/** Whether a document is one of the check's, and so no part of the game. */
export function belongsToCheck(document: object | null | undefined): boolean {
  return checkedBy(document) !== undefined;
}
