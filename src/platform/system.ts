export const SYSTEM_ID = "fratura-e-lua";

/** Relative, so that it also works under a server's route prefix. */
const ROOT = `systems/${SYSTEM_ID}`;

export function templatePath(name: string): string {
  return `${ROOT}/templates/${name}.hbs`;
}

/** The build draws every icon that is named in a call to this function. */
export function iconPath(name: string): string {
  return `${ROOT}/icons/${name}.svg`;
}
