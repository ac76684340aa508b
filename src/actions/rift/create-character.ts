import type { RiftCharacterData } from "../../data/actor/rift-character.ts";
import { CreationPrompt } from "../../dialogs/rift-creation.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { requireOwner } from "../../platform/refusal.ts";
import { rift } from "../../rules/index.ts";
import { updateWithTokens } from "../update-with-tokens.ts";

/** R3: fills in a blank character. A Traço left blank can be written later. */
export async function createCharacter({ parent: actor, traits: had, rank: own }: RiftCharacterData): Promise<void> {
  requireOwner(actor);
  const { rank, traits: count, traitBonus: bonus } = houseRules().rift.creation;
  const traits = Array.from({ length: Math.max(0, count - had.length) }, () => "");
  const draft = await new CreationPrompt({
    name: actor.name,
    attributes: rift.startingAttributes(houseRules()),
    traits,
  }).ask();
  if (!draft) return;
  const system = { attributes: draft.attributes, rank: own || rank };
  await updateWithTokens(actor, { name: draft.name, system });
  const items = draft.traits.filter(Boolean).map((name) => ({ name, type: "trait", system: { bonus } }) as const);
  if (items.length) await actor.createEmbeddedDocuments("Item", items);
}
