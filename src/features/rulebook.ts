/** The house rules as the whole table sees them. What needs the catalog of settings loads with the editor, on demand. */
import type { RuleDifference, RulesName } from "../actions/house-rules/versions.ts";
import type { SaveOptions } from "../actions/house-rules/save.ts";
import { defineCard } from "../cards/registry.ts";
import { RulesChangeCard } from "../data/message/rules-change.ts";
import { registerRuleVersions, type RuleVersion, ruleVersions } from "../platform/rule-versions.ts";
import { addDirectoryButton, type MenuEntry, registerMenu } from "../ui/menus.ts";
import type { RuleChangesView } from "../ui/rule-changes.ts";

interface RulesChangeView {
  changes: RuleChangesView;
  /** A long list starts folded. */
  isLong: boolean;
}

const MOST_UNFOLDED = 5;
const WINDOWS = ["fl-house-rules", "fl-rulebook"];

const openRulebook = async (): Promise<void> => (await import("../windows/house-rules/rulebook.ts")).openRulebook();

export const rulebookApi = {
  read: openRulebook,
  versions: (): RuleVersion[] => structuredClone(ruleVersions()),
  compare: async (from: RulesName, to: RulesName = "current"): Promise<RuleDifference[]> =>
    (await import("../actions/house-rules/versions.ts")).compareRules(from, to),
  save: async (changes: unknown, options?: SaveOptions): Promise<void> =>
    (await import("../actions/house-rules/versions.ts")).changeRules(changes, options),
  restore: async (name: RulesName, options?: SaveOptions): Promise<void> =>
    (await import("../actions/house-rules/versions.ts")).restoreRules(name, options),
};

async function cardView({ before, after }: RulesChangeCard): Promise<RulesChangeView> {
  const changes = (await import("../ui/rule-changes.ts")).ruleChanges(before, after);
  return { changes, isLong: changes.count > MOST_UNFOLDED };
}

async function showValue(element: HTMLElement): Promise<boolean> {
  return (await import("../ui/rule-value.ts")).showRuleValue(element);
}

/** `@HouseRule[rift.repeatCap]`, perhaps followed by the default's wording in braces. An unknown path stays as text. */
function registerEnricher(): void {
  CONFIG.TextEditor.enrichers.push({
    pattern: /@HouseRule\[([\w.-]+)\](?:\{([^}]*)\})?/g,
    enricher: async ([, path = "", label = ""]) => {
      const element = Object.assign(document.createElement("span"), { className: "fl-rule-value" });
      Object.assign(element.dataset, { path, label });
      return (await showValue(element)) ? element : null;
    },
  });
  // Drawing a journal again would close its editor, so the values change in place.
  Hooks.on("fratura-e-lua.houseRulesChanged", () => {
    for (const { element } of foundry.applications.instances.values()) {
      for (const value of element?.querySelectorAll<HTMLElement>(".fl-rule-value") ?? []) void showValue(value);
    }
  });
}

export function registerRulebook(): void {
  registerRuleVersions(() => {
    for (const id of WINDOWS) void foundry.applications.instances.get(id)?.render();
  });
  defineCard("rulesChange", RulesChangeCard, {
    draw: { template: "rules-change", view: cardView },
    buttons: () => ({ openRulebook }),
  });
  registerEnricher();
  const entry: MenuEntry = { id: "rulebook", icon: "fa-book-open", open: openRulebook };
  registerMenu(entry, { restricted: false });
  Hooks.on("renderJournalDirectory", (_directory, element) =>
    addDirectoryButton(element, entry, "FL.Setting.rulebook.name"),
  );
}
