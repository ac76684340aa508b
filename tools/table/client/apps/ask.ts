import { isPlain, type Data } from "../../common/objects.ts";
import { DialogV2 } from "./dialog.ts";
import { el, type Child } from "./dom.ts";

/** Shows some form controls in a dialog. Resolves to their values, or to null when it is dismissed. */
export async function ask(title: string, confirm: string, fields: Child[], width = 400): Promise<Data | null> {
  const content = el("div", {}, ...fields);
  const answer = await DialogV2.input({ window: { title }, position: { width }, content, ok: { label: confirm } });
  return isPlain(answer) ? answer : null;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: el("div", {}, el("p", {}, question)) })) === true;
}
