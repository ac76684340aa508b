import { kitOf, type Library } from "../data/item/technique-library.ts";
import type { TechniqueData } from "../data/item/technique.ts";
import { byName } from "../platform/i18n.ts";
import { abilitySentence, diceLabel } from "./ability-text.ts";

/** A technique in a list of a class's kit. */
export interface KitEntryView {
  uuid: string;
  name: string;
  img: string;
  cost: number;
  dice: string;
  sentence: string;
}

export function kitEntryView({ parent: { uuid, name, img }, technique, ability }: TechniqueData): KitEntryView {
  return {
    uuid,
    name,
    img: img ?? "",
    cost: ability.cost,
    dice: diceLabel(technique),
    sentence: abilitySentence(ability),
  };
}

/** What `fl-class-kit` shows: the techniques that come with a class, cheapest first. */
export function classKitView(className: string, library: Library): KitEntryView[] {
  return kitOf(className, library)
    .map(kitEntryView)
    .sort((a, b) => a.cost - b.cost || byName(a, b));
}
