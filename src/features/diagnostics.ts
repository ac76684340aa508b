import { keepCardsPrivate, removeDocuments } from "../diagnostics/documents.ts";
import { type CheckResult, reportOf, runChecks } from "../diagnostics/run.ts";
import { openDiagnostics } from "../diagnostics/window.ts";
import { addToApi } from "../platform/api.ts";
import { attempt } from "../platform/refusal.ts";
import { registerMenu } from "../ui/menus.ts";

export function registerDiagnostics(): void {
  registerMenu({ id: "diagnostics", icon: "fa-stethoscope", open: openDiagnostics });
  addToApi({ diagnostics: { run: (): Promise<CheckResult[]> => runChecks(), report: reportOf } });
  Hooks.once("ready", () => {
    if (!game.user.isGM) return;
    Hooks.on("preCreateChatMessage", keepCardsPrivate);
    // A reload may have cut a run short.
    void attempt(removeDocuments);
  });
}
