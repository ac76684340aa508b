import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { ATTRIBUTES, type Attributes } from "./pairs.ts";

export interface CreationGuide {
  /** The values of the starting spread that no attribute has taken yet. */
  unplaced: number[];
  /** Negative when there are more Traços than a new character has. */
  traitsLeft: number;
  complete: boolean;
}

/** R3: what a new character still lacks. This is only advice, and nothing refuses a character who differs. */
export function creationGuide(
  draft: { attributes: Partial<Attributes>; traits: number },
  house = DEFAULT_HOUSE_RULES,
): CreationGuide {
  const unplaced = [...house.rift.creation.spread];
  for (const attribute of ATTRIBUTES) {
    const place = unplaced.indexOf(draft.attributes[attribute] ?? NaN);
    if (place >= 0) unplaced.splice(place, 1);
  }
  const traitsLeft = house.rift.creation.traits - draft.traits;
  return { unplaced, traitsLeft, complete: unplaced.length === 0 && traitsLeft === 0 };
}

/** R3: the starting values, given to the attributes in order. */
export function startingAttributes(house = DEFAULT_HOUSE_RULES): Attributes {
  const [impeto = 0, graca = 0, astucia = 0, encanto = 0, conexao = 0] = house.rift.creation.spread;
  return { impeto, graca, astucia, encanto, conexao };
}
