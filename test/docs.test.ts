import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { CATALOG } from "../src/rules/house/catalog.ts";
import { importRules, valueAt } from "../src/rules/house/editor.ts";
import { DEFAULT_HOUSE_RULES } from "../src/rules/index.ts";
import { expandPacks } from "../tools/build/packs/expand.ts";
import { filesIn, readManifest, ROOT, sourcesIn } from "../tools/build/project.ts";
import { folderWith } from "./folders.ts";

const LANGUAGES = readManifest().languages.map(({ lang }) => lang);
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const isPage = (path) => path.endsWith(".md");
const filesOf = (lang) => filesIn(join(ROOT, "docs/manual", lang));
const textOf = (lang, page) => read(`docs/manual/${lang}/${page}`);

function tokensIn(text, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(text), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

const targetsIn = (text) => tokensIn(text, "link", "image").map(({ href }) => href);
const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, "")
    .replaceAll(" ", "-");

test("every link and picture in the docs leads somewhere", () => {
  const docs = filesIn(join(ROOT, "docs")).map((path) => `docs/${path}`);
  const broken = ["README.md", "README.pt-BR.md", "CREDITS.md", "CONTRIBUTING.md", ...docs.filter(isPage)].flatMap(
    (page) =>
      targetsIn(read(page))
        .filter((href) => {
          if (href.startsWith("https:")) return false;
          const [path, anchor] = href.split("#");
          const file = path ? posix.join(posix.dirname(page), path) : page;
          if (!existsSync(join(ROOT, file))) return true;
          return anchor && !tokensIn(read(file), "heading").map(anchorOf).includes(anchor);
        })
        .map((href) => `${page}: ${href}`),
  );
  expect(broken).toEqual([]);
});

const isFollowingExample = existsSync(join(ROOT, "test/play/mastered-trait.test.ts"));

test.skipIf(isFollowingExample)("the worked example for contributors still applies to the source", () => {
  const blocks = tokensIn(read("CONTRIBUTING.md"), "code").filter(({ lang }) => lang === "diff");
  // Formatting the page takes the space from a blank line of context.
  const input = blocks.map(({ text }) => `${text.replace(/^$/gm, " ")}\n`).join("");
  const { status, stderr } = spawnSync("git", ["apply", "--check"], { cwd: ROOT, input, encoding: "utf8" });
  expect([blocks.length, status, stderr]).toEqual([5, 0, ""]);
});

test("the formats page names every document type, and its house-rules file can be imported", () => {
  const page = read("docs/formats.md");
  const types = Object.values(readManifest().documentTypes).flatMap(Object.keys);
  expect(types.filter((type) => !page.includes(`\`${type}\``))).toEqual([]);
  const file = tokensIn(page, "code").find(({ lang }) => lang === "json");
  expect(importRules(file.text)).toMatchObject({ ok: true, rules: { rift: { helpBonus: 3 } } });
});

test("both languages have the same pages, links, pictures and marks", () => {
  const outline = (lang) =>
    filesOf(lang).map((path) => {
      if (!isPage(path)) return path;
      const text = textOf(lang, path);
      const targets = targetsIn(text).filter((href) => !href.endsWith("README.md"));
      return { path, targets, marks: text.match(/\[[ARH]\]|⚙|\*\*[RL]\d+|<data .*?>/g) };
    });
  expect(outline("en")).toEqual(outline("pt-BR"));
});

describe.each(LANGUAGES)("the manual in %s", (lang) => {
  const pages = filesOf(lang).filter((path) => isPage(path) && path !== "README.md");

  test("lists every page by its title, and uses every picture", () => {
    const listed = tokensIn(textOf(lang, "README.md"), "link").filter(({ href }) => !href.startsWith(".."));
    const titles = pages.map((page) => [page, tokensIn(textOf(lang, page), "heading")[0].text]);
    expect(Object.fromEntries(listed.map(({ href, text }) => [href, text]))).toEqual(Object.fromEntries(titles));
    const used = pages.flatMap((page) => tokensIn(textOf(lang, page), "image")).map(({ href }) => href.slice(3));
    expect(new Set(used)).toEqual(new Set(filesOf(lang).filter((path) => !isPage(path))));
  });

  test("puts in bold only what the interface says", () => {
    const strings = (tree) => (typeof tree === "string" ? [tree] : Object.values(tree).flatMap(strings));
    const labels = [...sourcesIn(`lang/${lang}`).values()].flatMap((text) => strings(JSON.parse(text)));
    const known = new Set(labels.flatMap((label) => [label, label.replace(/( ·)? \(?\{\w+\}\)?$/, "")]));
    const namesAndKeys = /^(Fratura & Lua|Nara|Dandara Ferraz|Shift|.)$/;
    const unknown = pages
      .filter((page) => !page.startsWith("rules/"))
      .flatMap((page) => tokensIn(textOf(lang, page), "strong").map(({ text }) => text.replace(/\s+/g, " ")))
      .filter((text) => !known.has(text) && !namesAndKeys.test(text));
    expect(unknown).toEqual([]);
  });

  test("gives the default of each house rule that the journal replaces, and leaves few out", () => {
    const shown = pages.flatMap((page) => [...textOf(lang, page).matchAll(/<data value="(.*?)">(.*?)<\/data>/g)]);
    const wrong = shown.filter(([, path, label]) => {
      const value = valueAt(DEFAULT_HOUSE_RULES, path.replace(/\.names$/, ""));
      const written = label.replace("−", "-").replace("+", "").replace(",", ".");
      return value === undefined || (typeof value !== "object" && /\d/.test(label) && written !== String(value));
    });
    expect(wrong.map(([element]) => element)).toEqual([]);
    const left = CATALOG.filter(({ path }) => !shown.some(([, other]) => `${other}.`.startsWith(`${path}.`)));
    // The sides are part of `rift.dice`, and sheets show the others.
    expect(left.map(({ path }) => path).filter((path) => !/dice.sides|Skills|currencies/.test(path))).toEqual([]);
  });

  test("gives each house rule's mark under its rule", () => {
    const rules = pages.flatMap((page) => tokensIn(textOf(lang, page), "list_item").map(({ text }) => text));
    const unmarked = CATALOG.filter(
      ({ rule, source }) => !rules.some((text) => text.startsWith(`**${rule} `) && text.includes(`[${source}]`)),
    );
    expect(unmarked.map(({ rule, path }) => `${rule} ${path}`)).toEqual([]);
  });
});

describe("the manual's journal", () => {
  function pagesOf(first) {
    const root = folderWith({
      "system.json": {
        ...readManifest(),
        id: "sys",
        languages: [{ lang: "en" }],
      },
      "docs/manual/en/README.md": "[Other](../pt/README.md)\n## Guide\n- [One](gm/one.md)\n- [Two](gm/two.md)",
      "docs/manual/en/gm/one.md": first,
      "docs/manual/en/gm/two.md": "# Two\r\n\r\nText",
    });
    return expandPacks(root)[0].documents[0];
  }

  test("links to pages, takes pictures from the system's folder and breaks up examples", () => {
    const { _id, name, pages } = pagesOf("# One\n[next](two.md) ![A](../images/a.webp) `[[/rest]]` [[/rest]]");
    expect([name, ...pages.map((page) => page.name)]).toEqual(["Guide", "One", "Two"]);
    expect(pages[0].text.content).toBe(
      `<p>@UUID[Compendium.sys.manual-en.JournalEntry.${_id}.JournalEntryPage.${pages[1]._id}]{next} ` +
        `<img src="systems/sys/manual/en/images/a.webp" alt="A"> <code>[<span>[</span>/rest]]</code> [[/rest]]</p>\n`,
    );
  });

  test("turns a house rule's default into the table's value, and leaves an example of that as text", () => {
    const { pages } = pagesOf('# One\nAdd <data value="rift.helpBonus">2</data>. `@HouseRule[rift.dice]`');
    expect(pages[0].text.content).toBe(
      "<p>Add @HouseRule[rift.helpBonus]{2}. <code>@HouseRule<span>[</span>rift.dice]</code></p>\n",
    );
  });

  test.each([
    ["No title", /gm\/one.md: a page starts with its title/],
    ["# One\n[x](../../../lab.md)", /gm\/one.md: the journal cannot follow ..\/..\/..\/lab.md/],
    ["# One\n[x](two.md#part)", /cannot follow two.md#part/],
    ["# One\n[x](three.md)", /manual-en\/gm has no page three/],
  ])("refuses %j", (page, message) => {
    expect(() => pagesOf(page)).toThrow(message);
  });
});
