import type { Manifest } from "../../common/protocol.ts";
import { configOf } from "./config.ts";
import { i18n } from "./i18n.ts";

const urlOf = ({ id }: Manifest, path: string): string => new URL(`systems/${id}/${path}`, document.baseURI).href;

function linkStyles(manifest: Manifest): Promise<unknown> {
  const imports = (manifest.styles ?? []).map((entry) => {
    const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
    return `@import "${urlOf(manifest, src)}"${layer === null ? "" : ` layer(${layer})`};`;
  });
  if (!imports.length) return Promise.resolve();
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`A stylesheet of ${manifest.id} did not load.`));
    document.head.append(
      Object.assign(document.createElement("style"), { textContent: imports.join("\n"), onload, onerror }),
    );
  });
}

export async function loadSystem(manifest: Manifest): Promise<void> {
  const styles = linkStyles(manifest);
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ urlOf(manifest, path));
  await styles;
}

/** Loads the reader's language alone: with no English fallback, a missing key shows. */
export async function loadTranslations(manifest: Manifest): Promise<void> {
  for (const { path } of manifest.languages?.filter(({ lang }) => lang === i18n.lang) ?? []) {
    const response = await fetch(urlOf(manifest, path));
    if (!response.ok) throw new Error(`The language file ${path} is missing from ${manifest.id}.`);
    i18n.add(await response.json());
  }
  for (const [name, types] of Object.entries(manifest.documentTypes ?? {})) {
    for (const type of Object.keys(types)) configOf(name).typeLabels[type] ??= `TYPES.${name}.${type}`;
  }
}
