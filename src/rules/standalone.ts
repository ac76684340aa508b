/** The entry of `dist/rules.js`. It adds the lab and the playtest report, which are too large to load with every world. */
import { acceptingPartialRules } from "./house/partial.ts";
import * as wholeRulesLab from "./lab/index.ts";

export * as playtest from "./playtest/index.ts";
export * from "./public.ts";

export const lab = acceptingPartialRules(wholeRulesLab);
