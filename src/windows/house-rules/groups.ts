import type { GameId } from "../../platform/game-choice.ts";
import { t } from "../../platform/i18n.ts";
import { CATALOG, entriesAt, type Setting } from "../../rules/house/editor.ts";
import { fold, type HouseRules } from "../../rules/index.ts";
import { entryName, labelOf } from "../../ui/house-rules-text.ts";

/** Each group of settings, with the number of its last rule. */
const LAST_RULES: Record<GameId, Record<string, number>> = {
  rift: { characters: 3, tests: 15, creatures: 19, combat: Infinity },
  lua: { skills: 7, levels: 10, resources: 11, techniques: 20, combat: 25, vitals: 28, gear: Infinity },
};

export interface Group {
  /** Such as `rift.tests`. */
  id: string;
  game: GameId;
  settings: Setting[];
}

export function groupsOf(game: GameId): Group[] {
  const lastRules = Object.entries(LAST_RULES[game]);
  const groupOf = ({ rule }: Setting): string | undefined =>
    lastRules.find(([, last]) => Number(rule.slice(1)) <= last)?.[0];
  const settings = CATALOG.filter(({ path }) => path.startsWith(`${game}.`));
  return lastRules.map(([name]) => ({
    id: `${game}.${name}`,
    game,
    settings: settings.filter((setting) => groupOf(setting) === name),
  }));
}

/** Every word must be a rule's id, or be in the label, the hint, the path or the names of a list's entries. */
export function matches(setting: Setting, search: string, rules: HouseRules): boolean {
  const { path, rule, field } = setting;
  const names = field.kind === "list" ? entriesAt(rules, path).map((entry) => entryName(path, entry)) : [];
  const text = fold([labelOf(setting), t(`FL.House.setting.${path}.hint`), path, ...names].join(" "));
  return fold(search)
    .split(" ")
    .every((word) => word === fold(rule) || text.includes(word));
}
