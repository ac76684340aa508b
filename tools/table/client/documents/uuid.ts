import type { Data } from "../../common/objects.ts";
import type { Step } from "../../common/protocol.ts";
import { game } from "../core/game.ts";
import type { Document } from "./document.ts";

function parse(uuid: string): { pack: string | null; steps: Step[] } {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const steps = parts.flatMap((type, index) => (index % 2 ? [] : [{ type, id: parts[index + 1] ?? "" }]));
  return { pack, steps };
}

export function findDescendant(root: Document | null | undefined, steps: Step[]): Document | undefined {
  return steps.reduce((parent, { type, id }) => parent?.getEmbeddedDocument(type, id), root ?? undefined);
}

/** For a compendium's document that has not been loaded, the answer is only its index entry. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Data | null {
  const { pack, steps } = parse(uuid ?? "");
  const [top, ...rest] = steps;
  if (!top) return null;
  if (!pack) return findDescendant(game.collections.get(top.type)?.get(top.id), rest) ?? null;
  if (rest.length && strict) throw new Error(`fromUuidSync cannot reach "${uuid}", which is embedded in a compendium.`);
  const compendium = rest.length ? undefined : game.packs.get(pack);
  return compendium?.get(top.id) ?? compendium?.index.get(top.id) ?? null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const { pack, steps } = parse(uuid ?? "");
  const [top, ...rest] = steps;
  if (!top) return null;
  const root = pack ? await game.packs.get(pack)?.getDocument(top.id) : game.collections.get(top.type)?.get(top.id);
  return findDescendant(root, rest) ?? null;
}
