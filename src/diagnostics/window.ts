import { t } from "../platform/i18n.ts";
import { notify } from "../platform/refusal.ts";
import { SYSTEM_ID, templatePath } from "../platform/system.ts";
import type { Actions } from "../ui/actions.ts";
import { SystemWindow } from "../ui/window.ts";
import { type CheckResult, CHECKS, reportOf, runChecks } from "./run.ts";

const WINDOW_ID = `${SYSTEM_ID}-diagnostics`;

const LOOKS = {
  waiting: { icon: "fa-ellipsis", tone: "" },
  pass: { icon: "fa-check", tone: "good" },
  fail: { icon: "fa-xmark", tone: "bad" },
  skipped: { icon: "fa-forward", tone: "warn" },
};

interface DiagnosticsView {
  rows: { name: string; status: string; detail: string; icon: string; tone: string }[];
  /** Blank until every check has run. */
  report: string;
  summary: string;
}

class DiagnosticsWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "FL.Diagnostics.title" },
    position: { width: 560, height: 680 },
  };
  static override PARTS = { main: { template: templatePath("windows/diagnostics") } };

  #results: CheckResult[] = [];
  #isRunning = false;

  protected view(): DiagnosticsView {
    const rows = Object.keys(CHECKS).map((id) => {
      const { status, detail } =
        this.#results.find((one) => one.id === id) ?? ({ status: "waiting", detail: "" } as const);
      const name = t(`FL.Diagnostics.check.${id}`);
      return {
        name,
        status: t(`FL.Diagnostics.status.${status}`),
        detail: status === "pass" ? "" : detail,
        ...LOOKS[status],
      };
    });
    const failed = this.#results.filter(({ status }) => status === "fail").length;
    const state = this.#isRunning ? "running" : failed ? "someFailed" : "noneFailed";
    const summary = t(`FL.Diagnostics.${state}`, { failed, count: rows.length });
    return { rows, report: this.#isRunning ? "" : reportOf(this.#results), summary };
  }

  protected override actions(): Actions {
    return {
      run: () => this.run(),
      copy: async () => {
        await game.clipboard.copyPlainText(reportOf(this.#results));
        notify("info", t("FL.Diagnostics.copied"));
      },
    };
  }

  async run(): Promise<void> {
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.#results = [];
    await this.render({ force: true });
    try {
      await runChecks((result) => {
        this.#results.push(result);
        void this.render();
      });
    } finally {
      this.#isRunning = false;
      await this.render();
    }
  }
}

export function openDiagnostics(): Promise<void> {
  const open = foundry.applications.instances.get(WINDOW_ID);
  return (open instanceof DiagnosticsWindow ? open : new DiagnosticsWindow()).run();
}
