import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../../common/constants.ts";
import { asData, mapValues, type Data } from "../../common/objects.ts";
import { game } from "../core/game.ts";
import type { Document, DocumentClass } from "../documents/document.ts";
import { Scene } from "../documents/scene.ts";
import { ask, confirm } from "./ask.ts";
import { el, formGroup, select } from "./dom.ts";
import { textOf, typeLabel } from "./entries.ts";
import { byName, t } from "./text.ts";

function typeChoices(documentName: string, allowed?: string[]): [type: string, label: string][] {
  const declared = Object.keys(asData(asData(game.system.documentTypes)[documentName]));
  const types = declared.filter((type) => allowed?.includes(type) ?? true);
  if (allowed && types.length === 0) throw new Error(`No valid ${documentName} type is among: ${allowed.join(", ")}.`);
  const named = types.map((type) => ({ type, name: typeLabel(documentName, type) }));
  return named.sort(byName).map(({ type, name }) => [type, name]);
}

export async function createDialog(
  documentClass: DocumentClass,
  data: Data = {},
  createOptions: Data = {},
  { types }: { types?: string[] } = {},
): Promise<unknown> {
  const kind = t(`Document.${documentClass.documentName}`);
  const title = t("Create", { type: kind });
  const choices = typeChoices(documentClass.documentName, types);
  const answer = await ask(title, title, [
    formGroup(t("Name"), el("input", { type: "text", name: "name", value: textOf(data, "name"), autofocus: true })),
    choices.length > 0 && formGroup(t("Type"), select("type", choices, textOf(data, "type"))),
  ]);
  if (!answer) return null;
  const name = answer.name || (choices.find(([type]) => type === answer.type)?.[1] ?? kind);
  const created = await documentClass.create({ ...data, ...answer, name }, createOptions);
  if (!(created instanceof Scene)) await created?.sheet?.render({ force: true });
  return created;
}

export async function deleteDialog(document: Document): Promise<unknown> {
  const name = textOf(document, "name");
  const sure =
    document.documentName === "Combat"
      ? confirm(t("Combat.endCombat"), t("Combat.EndWarning"))
      : confirm(t("Delete", { name }), t("DeleteWarning", { name }));
  return (await sure) && document.delete();
}

export async function ownershipDialog(document: Document): Promise<void> {
  const ownership = asData(document._source.ownership);
  const levels = Object.entries(LEVELS).map(([name, level]): [string, string] => [
    String(level),
    t(`Ownership.${name}`),
  ]);
  const players = game.users.filter((user) => !user.isGM);
  const answer = await ask(t("Ownership.Title", { name: textOf(document, "name") }), t("Save"), [
    formGroup(t("Ownership.Everyone"), select("default", levels.slice(1), String(ownership.default))),
    ...players.map(({ id, name }) =>
      formGroup(name, select(`${id}`, levels, String(ownership[`${id}`] ?? LEVELS.INHERIT))),
    ),
  ]);
  if (!answer) return;
  const chosen = Object.entries({ ...ownership, ...mapValues(answer, Number) });
  const kept = Object.fromEntries(chosen.filter(([, level]) => level !== LEVELS.INHERIT));
  await document.update({ ownership: kept }, { diff: false, recursive: false });
}
