/** The way to the forecast, which loads on demand with the lab. Only a GM may ask for one. */
import { requireGM } from "../../platform/refusal.ts";
import type * as forecast from "./api.ts";
import type { draft } from "./draft.ts";

async function load(): Promise<typeof forecast> {
  requireGM();
  return import("./api.ts");
}

export const openForecast: typeof forecast.open = async (...args) => (await load()).open(...args);
export const runForecast: typeof forecast.run = async (...args) => (await load()).run(...args);
export const howMany: typeof forecast.howMany = async (...args) => (await load()).howMany(...args);
export const draftFratura: typeof draft = async (...args) => (await import("./draft.ts")).draft(...args);
