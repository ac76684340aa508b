/**
 * Descriptions and notes are stored as HTML, while spreadsheet cells and the API's arguments are plain text. These
 * functions convert between the two. They do not sanitise, and need no DOM.
 */

const ESCAPED: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" };
const LAST_CODE_POINT = 0x10ffff;

const BLOCK_EDGES = /(?:\s*<\/?(?:p|div|h[1-6]|ul|ol|li|table|tbody|tr|blockquote|section|pre|hr)\b[^<>]*>\s*)+/gi;

function isHiddenSecret(tag: string): boolean {
  const classes = /\sclass=["']([^"']*)/i.exec(tag)?.[1]?.split(/\s+/) ?? [];
  return classes.includes("secret") && !classes.includes("revealed");
}

/** Separates the secret blocks that have not been revealed from the rest. One that never closes runs to the end. */
export function splitSecrets(html: string): { open: string; secrets: string } {
  const parts = { open: "", secrets: "" };
  let depth = 0;
  for (const piece of html.split(/(<\/?section\b[^<>]*>)/i)) {
    if (/^<section\b/i.test(piece) && (depth > 0 || isHiddenSecret(piece))) depth++;
    parts[depth > 0 ? "secrets" : "open"] += piece;
    if (/^<\/section\b/i.test(piece) && depth > 0) depth--;
  }
  return parts;
}

function decode(entity: string, name: string): string {
  if (!name.startsWith("#")) return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? entity) : entity;
  const code = Number(`0${name.slice(1)}`);
  return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : entity;
}

/** The words of rich text, with a line for each block. Secret blocks are left out, since plain text cannot hide them. */
export function htmlToText(html: string): string {
  return splitSecrets(html)
    .open.replace(BLOCK_EDGES, "\n")
    .replace(/<br\b[^<>]*>/gi, "\n")
    .replace(/<\/t[dh]>/gi, " ")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(#x[\da-f]+|#\d+|[a-z]+);/gi, decode)
    .trim();
}

/**
 * HTML that reads exactly as the plain text does. Text with no line break, `&`, `<` or `>` comes back unchanged.
 * @param replaced The HTML that the text replaces. It is kept whole if it says the same, and its secrets always are.
 */
export function textToHTML(text: string, replaced = ""): string {
  const lines = text.replace(/\r\n?/g, "\n");
  if (replaced && htmlToText(replaced) === lines.trim()) return replaced;
  const html = lines.replace(/[&<>]/g, (character) => ESCAPED[character] ?? character).replaceAll("\n", "<br />");
  return html + splitSecrets(replaced).secrets;
}
