/** The page that compares the draft with the tuned numbers, and with the original ones. */
import { rulesOf } from "../../actions/house-rules/versions.ts";
import { rebaseRules, salvage } from "../../rules/house/editor.ts";
import type { HouseRules } from "../../rules/index.ts";
import { ruleChanges, type RuleChangesView } from "../../ui/rule-changes.ts";

const SIDES = ["preset", "defaults"] as const;

/** One switch that would change the draft. `to` is `preset` or `defaults`. */
export interface PresetSwitchView {
  to: string;
  changes: RuleChangesView;
}

/** Only the values that the preset tunes are replaced, so the GM's other changes and own entries stay. */
export function switchedTo(to: string, rules: HouseRules): HouseRules {
  const base = rulesOf(to === "preset" ? "defaults" : "preset");
  return salvage(rebaseRules({ base, draft: rulesOf(to), saved: rules })).rules;
}

export function presetView(draft: HouseRules): PresetSwitchView[] {
  const switches = SIDES.map((to) => ({ to, changes: ruleChanges(draft, switchedTo(to, draft)) }));
  return switches.filter(({ changes }) => changes.count > 0);
}
