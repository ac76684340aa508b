export type Generation = 13 | 14;

export const pageOptions = new URLSearchParams(globalThis.location?.search);

/** The version of Foundry that this tab stands in for. */
export const generation: Generation = pageOptions.get("foundry") === "13" ? 13 : 14;
export const build = generation === 13 ? 351 : 366;

export function lacks(what: string): Error {
  return new Error(`The practice table lacks ${what} (standing in for Foundry v${generation}).`);
}

/** Members to spread into a namespace on one version only. */
export function onlyOn<T extends object>(wanted: Generation, members: T): Partial<T> {
  return generation === wanted ? members : {};
}

/** Guards a method that one version alone has. */
export function requireGeneration(wanted: Generation, what: string): void {
  if (generation !== wanted) throw lacks(what);
}
