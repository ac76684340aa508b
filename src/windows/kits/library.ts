/** What the kits window shows of the kits already in the world, and of who has yet to get their changes. */
import { kitOffers, type Offer, offerFor, type TechniqueUpdate } from "../../actions/techniques/offers.ts";
import { asPlainText } from "../../actions/techniques/source.ts";
import { type Part, withParts } from "../../data/item/kit-values.ts";
import { kitOf, type Library } from "../../data/item/technique-library.ts";
import type { TechniqueData } from "../../data/item/technique.ts";
import { byName, listOf, t } from "../../platform/i18n.ts";
import { includesName } from "../../rules/common/names.ts";
import { differences, type Wording } from "../../rules/technique-sheet/index.ts";
import { type KitEntryView, kitEntryView } from "../../ui/kit.ts";
import { detailsOf, differenceText, sheetWording } from "./words.ts";

export interface KitView {
  name: string;
  /** How many of its techniques are the table's own, and how many the system's. */
  own: number;
  ours: number;
  entries: (KitEntryView & { details: string; own: boolean })[];
}

/** Each class with all that it can have: its kit, and whatever else was imported for it. */
export function kitsView(classes: readonly string[], library: Library): KitView[] {
  return classes.map((name) => {
    const own = library.imported.filter((entry) => !entry.classes.length || includesName(entry.classes, name));
    const entries = [...new Set([...kitOf(name, library), ...own])]
      .sort((a, b) => a.cost - b.cost || byName(a.parent, b.parent))
      .map((entry) => ({ ...kitEntryView(entry), details: detailsOf(entry.technique), own: own.includes(entry) }));
    return { name, own: own.length, ours: entries.length - own.length, entries };
  });
}

interface UpdateView {
  name: string;
  text: string;
  edited: boolean;
  /** Whether the copy keeps its own value, as things stand. */
  kept: boolean;
}

export interface OfferView {
  uuid: string;
  name: string;
  img: string;
  details: string;
  /** Each of these three is a list of names, or "". */
  gained: string;
  lost: string;
  kept: string;
  updates: UpdateView[];
  hasEdits: boolean;
  overwrite: boolean;
}

function updateViews(
  { copy, entry, outdated, edited }: TechniqueUpdate,
  overwrite: boolean,
  words: Wording,
): UpdateView[] {
  const [held, current] = [asPlainText(copy.technique), asPlainText(entry.technique)];
  const view = (parts: Part[], isEdit: boolean): UpdateView[] => {
    const text = differences(held, withParts(held, current, parts), words)
      .map(differenceText)
      .join("; ");
    return parts.length > 0 ? [{ name: held.name, text, edited: isEdit, kept: isEdit && !overwrite }] : [];
  };
  return [...view(outdated, false), ...view(edited, true)];
}

function offerView(offer: Offer, library: Library, overwrite: boolean, words: Wording): OfferView {
  const { parent: actor, className } = offer.fighter;
  const { gained, lost, edited, updates } = (overwrite && offerFor(offer.fighter, library, true)) || offer;
  const names = (named: readonly { name: string }[]): string => listOf([...named].sort(byName).map(({ name }) => name));
  const itemNames = (techniques: TechniqueData[]): string => names(techniques.map(({ parent }) => parent));
  const place = actor.token && t("FL.Kits.onScene", { scene: actor.token.parent?.name ?? "" });
  return {
    uuid: actor.uuid,
    name: actor.token?.name ?? actor.name,
    img: actor.img ?? "",
    details: [className, place].filter(Boolean).join(" · "),
    gained: names(gained),
    lost: itemNames(lost),
    kept: itemNames(edited),
    updates: updates.flatMap((update) => updateViews(update, overwrite, words)),
    hasEdits: offer.edited.length > 0 || offer.updates.some((update) => update.edited.length > 0),
    overwrite,
  };
}

/** `overwritten` holds the UUIDs of the actors whose edits are to be replaced. */
export function offersView(library: Library, overwritten: ReadonlySet<string>): OfferView[] {
  const words = sheetWording();
  return kitOffers(library).map((offer) =>
    offerView(offer, library, overwritten.has(offer.fighter.parent.uuid), words),
  );
}
