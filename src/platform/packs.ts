/**
 * Each of our compendia exists in both languages, with the same ids: `rift-traits` and `rift-traits-en`. A reader is
 * offered those of their own language and of the world's game.
 */
import { addTranslatedNames, nameKey, spellingsOf } from "../rules/common/names.ts";
import { fold } from "../rules/common/text.ts";
import { currentGame } from "./game-choice.ts";
import { SYSTEM_ID } from "./system.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

const ENGLISH = "-en";

/** Any other language reads the system in English, which is Foundry's fallback. */
function readsEnglish(): boolean {
  return game.i18n.lang !== "pt-BR";
}

/** The language of what goes with a name, such as a class's kit: that of the name itself, or else the reader's. */
export function usesEnglish(name: string): boolean {
  return spellingsOf(name).length > 1 ? fold(name) !== nameKey(name) : readsEnglish();
}

function isOurs(packId: string): boolean {
  return packId.startsWith(`${SYSTEM_ID}.`);
}

function isInOtherLanguage(packId: string, english = readsEnglish()): boolean {
  return isOurs(packId) && packId.endsWith(ENGLISH) !== english;
}

/** One of our packs, by the name of its folder in packs/, in the reader's language unless another is asked for. */
export function systemPack(name: string, english = readsEnglish()): Pack | undefined {
  return game.packs.get(`${SYSTEM_ID}.${name}${english ? ENGLISH : ""}`);
}

/** Every compendium of the world, with ours in one language only: the reader's, unless another is asked for. */
export function readerPacks(english = readsEnglish()): Pack[] {
  return game.packs.filter(({ collection }) => !isInOtherLanguage(collection, english));
}

/** Whether a document was copied from a compendium's entry, or from that entry's translation. */
export function isCopyOf({ _stats }: Actor.Implementation | Item.Implementation, entry: { uuid: string }): boolean {
  const original = (uuid: string): string =>
    uuid.startsWith(`Compendium.${SYSTEM_ID}.`) ? uuid.replace(`${ENGLISH}.`, ".") : uuid;
  return original(_stats.compendiumSource ?? "") === original(entry.uuid);
}

/** Our packs are named for their game. Hiding them by ownership would lock the GM out for good. */
function hideOtherPacks(_directory: unknown, element: HTMLElement): void {
  const otherGame = `${SYSTEM_ID}.${currentGame() === "rift" ? "lua" : "rift"}-`;
  for (const entry of element.querySelectorAll<HTMLElement>("[data-pack]")) {
    const { pack = "" } = entry.dataset;
    if (!pack.startsWith(otherGame) && !isInOtherLanguage(pack)) continue;
    const folder = entry.closest(".folder");
    entry.remove();
    if (!folder?.querySelector("[data-pack], .folder")) folder?.remove();
  }
}

function isPair(value: unknown): value is [string, string] {
  return Array.isArray(value) && value.length === 2 && value.every((name) => typeof name === "string");
}

export function registerPacks(): void {
  const names: unknown = foundry.utils.getProperty(game.system, "flags.translatedNames");
  if (Array.isArray(names)) addTranslatedNames(names.filter(isPair));
  Hooks.on("renderCompendiumDirectory", hideOtherPacks);
}
