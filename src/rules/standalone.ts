/** The entry of `dist/rules.js`. It adds the lab, which is too large to load with every world. */
import { acceptingPartialRules } from "./house/partial.ts";
import * as wholeRulesLab from "./lab/index.ts";

export * from "./public.ts";

export const lab = acceptingPartialRules(wholeRulesLab);
