/** The record and its report for macros, and the files that a GM exports. */
import { draftRules } from "../../actions/house-rules/draft.ts";
import { requireValidRules } from "../../actions/house-rules/versions.ts";
import { t } from "../../platform/i18n.ts";
import { requireGM } from "../../platform/refusal.ts";
import { readPages } from "../../play/playtest/pages.ts";
import { recordState } from "../../play/playtest/settings.ts";
import { oneOf } from "../../rules/common/check.ts";
import { completeRules } from "../../rules/house/partial.ts";
import type { HouseOverrides } from "../../rules/index.ts";
import { exportCsv } from "../../rules/playtest/csv.ts";
import { exportRecord } from "../../rules/playtest/file.ts";
import { fightTasks, type Forecasts } from "../../rules/playtest/forecasts.ts";
import type { Replay } from "../../rules/playtest/index.ts";
import { playOf } from "../../rules/playtest/play.ts";
import type { PlaytestRecord } from "../../rules/playtest/record.ts";
import { replayRolls } from "../../rules/playtest/replay.ts";
import { report as reportOf, type Report } from "../../rules/playtest/report.ts";
import { type Scope, select } from "../../rules/playtest/scopes.ts";
import { simulated } from "./simulations.ts";

const FORMATS = ["json", "csv"] as const;
export type Format = (typeof FORMATS)[number];

export async function record(scope?: Scope | null): Promise<PlaytestRecord> {
  requireGM();
  return select({ table: recordState().table, ...(await readPages()) }, scope ?? {});
}

export async function report(scope?: Scope): Promise<Report> {
  return reportOf([await record(scope)]);
}

/** With no `draft`, it is the one in the house-rules editor. */
export async function replay(draft?: HouseOverrides, scope?: Scope): Promise<Replay> {
  const [play, house] = [playOf([await record(scope)]), draft ? requireValidRules(completeRules(draft)) : draftRules()];
  const forecasts: Forecasts = {};
  for (const task of fightTasks(play, house)) (forecasts[task.fight] ??= {})[task.under] = await simulated(task);
  return { rolls: replayRolls(play, house), forecasts };
}

export async function exportText(format: Format = "json", scope?: Scope): Promise<string> {
  const isCsv = oneOf(FORMATS, format, "format") === "csv";
  return isCsv ? exportCsv(await record(scope), game.i18n.lang) : exportRecord(await record(scope));
}

export async function download(format: Format, scope: Scope): Promise<void> {
  const name = t("FL.Playtest.fileName", { day: new Date().toLocaleDateString("sv") });
  const type = format === "csv" ? "text/csv" : "application/json";
  foundry.utils.saveDataToFile(await exportText(format, scope), type, `${name}.${format}`);
}
