/** The manual's Markdown as journal entries. A language's README.md lists its guides, and each guide's pages. */
import { readFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { Marked, type Token, type Tokens } from "marked";
import { filesIn, ROOT, type BuiltFile, type Manifest, type PackDeclaration } from "../project.ts";
import type { Tree } from "../tree.ts";
import { inFile, type Source } from "./sources.ts";

const MANUAL = "docs/manual";
/** Foundry's CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML. */
const HTML_FORMAT = 1;

interface Edition {
  manifest: Manifest;
  pack: PackDeclaration;
  lang: string;
  root: string;
}

const isLink = (token: Token): token is Tokens.Link => token.type === "link";
const isHeading = (token: Token): token is Tokens.Heading => token.type === "heading";

/** Foundry enriches `[[…]]` and `@Name[…]` even inside code, but only within one text node. */
function keepExamplesAsText(html: string): string {
  return html.replace(/<code[^>]*>[^<]*/g, (code) => code.replace(/(\[|@\w+)\[/g, "$1<span>[</span>"));
}

/** A `<data>` element reads as its text outside the game. In the journal it becomes the table's own value. */
function withTableValues(html: string): string {
  return html.replace(/<data value="([^"]*)">([^<]*)<\/data>/g, "@HouseRule[$1]{$2}");
}

function markdownFor(page: string, { manifest, pack, lang }: Edition): Marked {
  const resolve = (href: string): string => posix.join(posix.dirname(page), href);
  return new Marked({
    walkTokens(token) {
      if (token.type === "image") token.href = `systems/${manifest.id}/manual/${lang}/${resolve(token.href)}`;
    },
    renderer: {
      link({ href, text }) {
        const [address] = /^[\w-]+\/[\w-]+(?=\.md$)/.exec(resolve(href)) ?? [];
        if (!address) throw new Error(`the journal cannot follow ${href}. Link to a whole page of this manual.`);
        return `@UUID[${pack.name}/${address}]{${text}}`;
      },
    },
    hooks: { postprocess: (html) => withTableValues(keepExamplesAsText(html)) },
  });
}

function readPage(page: string, edition: Edition): Tree {
  const file = `${MANUAL}/${edition.lang}/${page}`;
  return inFile(file, () => {
    const [, name, body = ""] = /^# (.+?)\r?\n(.*)$/s.exec(readFileSync(join(edition.root, file), "utf8")) ?? [];
    if (!name) throw new Error("a page starts with its title, as in `# Clocks`.");
    const content = markdownFor(page, edition).parse(body, { async: false });
    return { name, slug: basename(page, ".md"), type: "text", text: { format: HTML_FORMAT, content } };
  });
}

/** One entry for each second-level heading of the contents, with the pages that are linked under it. */
export function readManual(edition: Edition): Source[] {
  const file = `${MANUAL}/${edition.lang}/README.md`;
  const guides: { name: string; pages: string[] }[] = [];
  const markdown = new Marked();
  markdown.walkTokens(markdown.lexer(readFileSync(join(edition.root, file), "utf8")), (token) => {
    if (isHeading(token) && token.depth === 2) guides.push({ name: token.text, pages: [] });
    if (isLink(token)) guides.at(-1)?.pages.push(token.href);
  });
  return guides.map(({ name, pages }) => ({
    file,
    data: { name, slug: posix.dirname(pages[0] ?? ""), pages: pages.map((page) => readPage(page, edition)) },
  }));
}

export function manualPictures(): BuiltFile[] {
  const pictures = filesIn(join(ROOT, MANUAL)).filter((path) => !path.endsWith(".md"));
  return pictures.map((picture) => [`manual/${picture}`, readFileSync(join(ROOT, MANUAL, picture))]);
}
