/** The page that lists the versions of the house rules, and compares any two. */
import { nameBefore, rulesOf } from "../../actions/house-rules/versions.ts";
import { t } from "../../platform/i18n.ts";
import { type RuleVersion, ruleVersions, VERSION_LIMITS } from "../../platform/rule-versions.ts";
import type { HouseRules } from "../../rules/index.ts";
import { type Choice, choose, type Option } from "../../ui/choices.ts";
import { ruleChanges, type RuleChangesView } from "../../ui/rule-changes.ts";

/** The names of the two rules that are compared. A blank one follows the latest version. */
export interface Compared {
  from: string;
  to: string;
}

interface VersionView {
  number: number;
  title: string;
  note: string;
  /** When it was saved, and by whom. */
  about: string;
  isInPlay: boolean;
}

/** The context of `fl-rule-history`. */
export interface HistoryView {
  from: Choice[];
  to: Choice[];
  changes: RuleChangesView;
  versions: VersionView[];
  kept: number;
}

const DRAFT = "draft";

function versionView({ number, at, user, note }: RuleVersion, place: number): VersionView {
  const date = new Date(at).toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
  const saved = user && [date, game.users.get(user)?.name].filter(Boolean).join(" · ");
  const about = number === 1 ? t("FL.Rulebook.firstVersion") : saved;
  return { number, title: t("FL.Rulebook.version", { number }), note, about, isInPlay: place === 0 };
}

/** Only the editor has a `draft` to compare. */
export function historyView(compared: Compared, draft?: HouseRules): HistoryView {
  const versions = ruleVersions().toReversed().map(versionView);
  const options: Option[] = [
    ...(draft ? [{ id: DRAFT, label: t("FL.Rulebook.draft") }] : []),
    ...versions.map(({ number, title, note }) => ({ id: String(number), label: note ? `${title}: ${note}` : title })),
    { id: "preset", label: t("FL.House.group.preset") },
    { id: "defaults", label: t("FL.Rulebook.defaults") },
  ];
  const latest = versions[0]?.number ?? 1;
  const listed = (name: string): string | undefined => options.find(({ id }) => id === name)?.id;
  const [from, to] = [listed(compared.from) ?? String(nameBefore(latest)), listed(compared.to) ?? String(latest)];
  const rules = (name: string): HouseRules => (draft && name === DRAFT ? draft : rulesOf(name));
  return {
    from: choose(options, from),
    to: choose(options, to),
    changes: ruleChanges(rules(from), rules(to)),
    versions,
    kept: VERSION_LIMITS.kept,
  };
}
