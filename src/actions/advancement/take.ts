/** Takes and undoes an advance, in whichever game the character plays. Each resolves to whether it happened. */
import type { CharacterData } from "../../data/actor/character.ts";
import { RiftCharacterData } from "../../data/actor/rift-character.ts";
import { levelUp, undoLevelUp } from "../lua/level-up.ts";
import { rankUp, undoRankUp } from "../rift/rank-up.ts";

/** With `skipDialog`, it takes the suggested choices. */
export function takeAdvance(character: CharacterData, options: { skipDialog?: boolean } = {}): Promise<boolean> {
  return character instanceof RiftCharacterData ? rankUp(character, options) : levelUp(character, options);
}

export function undoAdvance(character: CharacterData, options: { skipDialog?: boolean } = {}): Promise<boolean> {
  return character instanceof RiftCharacterData ? undoRankUp(character, options) : undoLevelUp(character, options);
}
