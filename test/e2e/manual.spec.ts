import { expandPacks } from "../../tools/build/packs/expand.ts";
import { expect, test } from "./driver/index.ts";

const EDITIONS = [
  { pack: "manual-pt-br", lang: "pt-BR", guide: "Guia do mestre", next: "Na mesa", says: "A sua ficha" },
  { pack: "manual-en", lang: "en", guide: "GM's guide", next: "At the table", says: "Your sheet" },
];

/** Runs in the page. What each page of a pack turns into once it is enriched. */
async function enrichedPages(pack) {
  const entries = await game.packs.get(`${game.system.id}.${pack}`).getDocuments();
  const report = { pictures: 0, faults: [], code: "" };
  for (const { name, text } of entries.flatMap(({ pages }) => pages.contents)) {
    const page = document.createElement("div");
    page.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text.content);
    for (const image of page.querySelectorAll("img")) await image.decode().then(() => report.pictures++);
    for (const fault of page.querySelectorAll(".broken, .fl-link, .inline-roll, a[href]")) {
      report.faults.push(`${name}: ${fault.outerHTML}`);
    }
    for (const code of page.querySelectorAll("pre")) report.code += code.textContent;
  }
  return report;
}

for (const { pack, lang, guide, next, says } of EDITIONS) {
  test(`${pack} opens with its pictures, follows its links and shows its examples as text`, async ({ table }) => {
    const player = await table.join("player1", { lang });
    await player.sidebar.entryIn(await player.sidebar.openPack(pack), guide).click();
    const journal = player.window(guide);
    await expect(journal.locator(".journal-page-content img")).toHaveCount(3);
    await player.screenshot(pack);
    await journal.locator("a.content-link", { hasText: next }).click();
    await expect(player.page.locator(".journal-page-content h2", { hasText: says })).toBeVisible();

    const { pictures, faults, code } = await player.evaluate(enrichedPages, pack);
    const written = JSON.stringify(expandPacks().find(({ name }) => name === pack));
    expect(pictures).toBe(written.match(/<img /g).length);
    expect(faults).toEqual([]);

    const examples = code.match(/\[\[\/.+\]\]\{.+\}/g);
    expect(examples).toHaveLength(3);
    const buttons = await player.evaluate(
      (text) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text),
      examples.join(" "),
    );
    expect(buttons.match(/fl-link|disabled/g), "the examples work once copied").toEqual(Array(3).fill("fl-link"));
  });
}
