// Only `npm run dev` loads this. It brings back the sheets that were open when a save reloaded the page.
import { Hooks } from "./core/hooks.ts";

interface Sheet {
  document?: { uuid: string; sheet: Sheet };
  position: object;
  tabGroups: Record<string, string>;
  render(options: object): Promise<unknown>;
}

declare const foundry: { applications: { instances: Map<string, Sheet> } };
declare function fromUuid(uuid: string): Promise<Sheet["document"] | null>;

const KEY = "table.openSheets";

Hooks.once("ready", async () => {
  import.meta.hot?.on("vite:beforeFullReload", () => {
    const open = [...foundry.applications.instances.values()].flatMap(({ document, position, tabGroups }) =>
      document ? [{ uuid: document.uuid, position, tabGroups }] : [],
    );
    sessionStorage.setItem(KEY, JSON.stringify(open));
  });

  const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  sessionStorage.removeItem(KEY);
  for (const { uuid, position, tabGroups } of saved) {
    const sheet = (await fromUuid(uuid))?.sheet;
    if (!sheet) continue;
    Object.assign(sheet.tabGroups, tabGroups);
    await sheet.render({ force: true, position });
  }
});
