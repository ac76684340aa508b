import { percent, type Placeholders, signed, t } from "./i18n.ts";
import { templatePath } from "./system.ts";

const PARTIAL_FILES = Object.keys(import.meta.glob("../../templates/partials/*.hbs"));

let partialsLoaded: Promise<unknown> = Promise.resolve();

/** Cards are drawn as the world loads, so whatever draws waits for this first. */
export function partialsReady(): Promise<unknown> {
  return partialsLoaded;
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await partialsLoaded;
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

/** `templates/partials/number.hbs` is `{{> fl-number}}`. Helpers and partials are global, hence the prefix. */
export function registerHandlebars(): void {
  Handlebars.registerHelper({
    "fl-t": (key: string | Handlebars.SafeString, options: { hash: Placeholders }) => t(String(key), options.hash),
    "fl-signed": signed,
    "fl-percent": percent,
  });
  const names = PARTIAL_FILES.map((file) => file.replace(/^.*\/|\.hbs$/g, ""));
  const paths = Object.fromEntries(names.map((name) => [`fl-${name}`, templatePath(`partials/${name}`)]));
  partialsLoaded = foundry.applications.handlebars.loadTemplates(paths);
}
