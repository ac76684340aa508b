import type { Browser } from "@playwright/test";
import { openTab, waitForGame } from "../tab.ts";
import type { Generation } from "./host.ts";
import { PracticeHost } from "./practice.ts";

let documents: Promise<Record<string, object[]>> | undefined;

async function readFromPracticeTable(browser: Browser, generation: Generation) {
  const host = await PracticeHost.start(generation, "example");
  const page = await openTab(browser, { lang: "pt-BR", theme: "dark", canvas: false });
  await host.enter(page, "player1", "pt-BR");
  await waitForGame(page);
  const sources = await page.evaluate(() => {
    const names = ["Folder", "Actor", "Item", "JournalEntry", "Macro", "Scene", "User"];
    return Object.fromEntries(names.map((name) => [name, game.collections.get(name).map((entry) => entry.toObject())]));
  });
  await page.context().close();
  await host.stop();
  return sources;
}

/** The practice table's example world, by document name, so that Foundry starts from the same one. */
export function exampleDocuments(browser: Browser, generation: Generation) {
  return (documents ??= readFromPracticeTable(browser, generation));
}
