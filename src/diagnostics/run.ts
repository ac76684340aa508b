/** "Check this Foundry": tries, on the Foundry in use, what the system assumes of it. */
import { t } from "../platform/i18n.ts";
import { serialQueue } from "../platform/queue.ts";
import { requireGM } from "../platform/refusal.ts";
import { type Check, Skipped } from "./check.ts";
import { DOCUMENT_CHECKS } from "./document-checks.ts";
import { createScene, removeDocuments } from "./documents.ts";
import { INTERFACE_CHECKS } from "./interface-checks.ts";
import { PLAY_CHECKS } from "./play-checks.ts";

export interface CheckResult {
  id: string;
  status: "pass" | "fail" | "skipped";
  detail: string;
}

export const CHECKS: Record<string, Check> = { ...PLAY_CHECKS, ...DOCUMENT_CHECKS, ...INTERFACE_CHECKS };

/** One run at a time, because each ends by removing every document of this GM's checks. */
const inTurn = serialQueue();

async function resultOf(id: string, check: () => Promise<void>): Promise<CheckResult> {
  try {
    await check();
    return { id, status: "pass", detail: t(`FL.Diagnostics.check.${id}`) };
  } catch (error) {
    if (error instanceof Skipped) return { id, status: "skipped", detail: error.message };
    const cause = error instanceof Error ? error.message : String(error);
    // The report is meant to be posted, and an error may quote the server's address.
    return { id, status: "fail", detail: cause.replaceAll(window.location.host, "…") };
  }
}

export async function runChecks(onResult?: (result: CheckResult) => void): Promise<CheckResult[]> {
  requireGM();
  return inTurn(async () => {
    const results: CheckResult[] = [];
    const scene = createScene();
    try {
      for (const [id, check] of Object.entries(CHECKS)) {
        const result = await resultOf(id, async () => check(await scene));
        results.push(result);
        onResult?.(result);
      }
    } finally {
      await removeDocuments();
    }
    return results;
  });
}

/** Plain text for a bug report. It names no user, world or server. */
export function reportOf(results: readonly CheckResult[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `${game.system.id} ${game.system.version}`,
    `Foundry VTT ${game.version}`,
    navigator.userAgent,
    t("FL.Diagnostics.modules", { modules: modules.join(", ") || t("FL.Diagnostics.none") }),
    "",
    ...results.map(({ id, status, detail }) => (status === "pass" ? `${status} ${id}` : `${status} ${id}: ${detail}`)),
  ].join("\n");
}
