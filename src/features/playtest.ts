import { defineCard } from "../cards/registry.ts";
import { recapView } from "../chat/views/recap.ts";
import { RecapCard } from "../data/message/recap.ts";
import { addToApi } from "../platform/api.ts";
import { showingRefusals } from "../platform/refusal.ts";
import { registerRecorder } from "../play/playtest/recorder.ts";
import { addDraftTool } from "../ui/draft-tools.ts";
import { registerMenu } from "../ui/menus.ts";
import type * as Api from "../windows/playtest/api.ts";
import type { OpenOptions } from "../windows/playtest/window.ts";

/** The report needs the lab, so it loads when it is first asked for. */
const load = (): Promise<typeof Api> => import("../windows/playtest/api.ts");
const openPlaytest = async (options: OpenOptions = {}): Promise<void> =>
  (await import("../windows/playtest/window.ts")).openPlaytest(options);

const playtest = {
  open: showingRefusals(openPlaytest),
  record: showingRefusals(async (...args: Parameters<typeof Api.record>) => (await load()).record(...args)),
  report: showingRefusals(async (...args: Parameters<typeof Api.report>) => (await load()).report(...args)),
  replay: showingRefusals(async (...args: Parameters<typeof Api.replay>) => (await load()).replay(...args)),
  export: showingRefusals(async (...args: Parameters<typeof Api.exportText>) => (await load()).exportText(...args)),
};

export function registerPlaytest(): void {
  registerRecorder();
  defineCard("recap", RecapCard, {
    draw: { template: "recap", view: recapView },
    buttons: ({ fight }) => ({ report: () => openPlaytest({ fight }) }),
  });
  registerMenu({ id: "playtestMenu", icon: "fa-chart-column", open: () => openPlaytest() });
  const openReplay = (): Promise<void> => openPlaytest({ page: "replay" });
  addDraftTool({ id: "replay", label: "FL.Playtest.openReplay", icon: "fa-clock-rotate-left", open: openReplay });
  addToApi({ playtest });
}
