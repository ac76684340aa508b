import Handlebars from "handlebars";
import { isEmpty, type Data } from "../../common/objects.ts";
import { ask } from "../core/connection.ts";
import { i18n } from "../core/i18n.ts";
import { lacks } from "../core/version.ts";
import { el } from "./dom.ts";

type Template = Handlebars.TemplateDelegate;

const sources = new Map<string, Promise<Template>>();

/** Templates come over the socket, because a tab loads dozens and an HTTP request costs the browser far more. */
async function fetchTemplate(path: string): Promise<Template> {
  return Handlebars.compile(await ask({ kind: "readTemplate", path }));
}

/** Loads a template once and registers it as a partial, under its path or the given name. */
export async function getTemplate(path: string, name = path): Promise<Template> {
  const loading = sources.get(path) ?? fetchTemplate(path);
  sources.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

interface SelectOptions {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

function selectOptions(choices: object, { hash }: { hash: SelectOptions }): Handlebars.SafeString {
  const { selected, blank, localize, sort, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]: [string, string | Data]) => {
    const [value, label] = typeof choice === "object" ? [choice[valueAttr] ?? key, choice[labelAttr]] : [key, choice];
    return { value: String(value), label: localize ? i18n.localize(String(label)) : String(label) };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label, i18n.lang));
  if (blank !== undefined) options.unshift({ value: "", label: localize ? i18n.localize(blank) : blank });
  const html = options.map(
    ({ value, label }) => el("option", { value, selected: chosen.includes(value) }, label).outerHTML,
  );
  return new Handlebars.SafeString(html.join(""));
}

// A helper hides a template's value of the same name, so those that the table leaves out must not pass unnoticed.
const LEFT_OUT = "colorPicker editor filePicker formField formGroup formInput gte lte numberFormat numberInput";
for (const name of `${LEFT_OUT} radioBoxes rangePicker select timeSince`.split(" ")) {
  Handlebars.registerHelper(name, () => {
    throw lacks(`the Handlebars helper ${name}`);
  });
}

// Handlebars appends its own options to every helper's arguments, hence the slices.
Handlebars.registerHelper({
  selectOptions,
  localize: (key: unknown, { hash }: { hash: Data }) =>
    isEmpty(hash) ? i18n.localize(String(key)) : i18n.format(String(key), hash),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // Unescaped, as in Foundry: users' text must not go through it.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: { hash: Data }) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});
