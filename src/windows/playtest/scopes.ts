/** What the report can be about: the campaign, each evening and each fight. */
import type { Words } from "../../rules/playtest-text/index.ts";
import type { PlaytestRecord } from "../../rules/playtest/record.ts";
import { evenings, fights, type Scope } from "../../rules/playtest/scopes.ts";

export const CAMPAIGN = "campaign";

export interface ScopeOption {
  id: string;
  /** Blank for the campaign, which stands above the groups. */
  group: "" | "evenings" | "fights";
  label: string;
  scope: Scope;
}

/** A report puts its table's id before a fight's. */
export const fightScopeId = (fight: string): string => `fight ${fight.split(".").at(-1)}`;

/** The latest of each kind comes first. */
export function scopeOptions(record: PlaytestRecord, words: Words): ScopeOption[] {
  const nights = evenings(record).map((scope, place): ScopeOption => {
    return {
      id: `evening ${scope.from}`,
      group: "evenings",
      label: words.t("scope.evening", { number: place + 1, day: words.day(scope.from) }),
      scope,
    };
  });
  const battles = fights(record).map(({ id, at, name }): ScopeOption => {
    const label = `${name || words.t("aFight")} · ${words.moment(at)}`;
    return { id: fightScopeId(id), group: "fights", label, scope: { fight: id } };
  });
  return [
    { id: CAMPAIGN, group: "", label: words.t("scope.campaign"), scope: {} },
    ...nights.reverse(),
    ...battles.reverse(),
  ];
}
