import { createRequire } from "node:module";
import { readJson, sourcesIn, type BuiltFile, type Manifest } from "./project.ts";

interface Palette {
  /** The glyph, from top to bottom. */
  glyph: [string, string];
  /** The tile, from its centre to its corners. */
  tile: [string, string];
  rim: string;
}

/** By the folder in an icon's name. */
const PALETTES = new Map<string, Palette>([
  ["rift", { glyph: ["#f4feff", "#6fe3f5"], tile: ["#0f4a56", "#031015"], rim: "#3fd2e8" }],
  ["lua", { glyph: ["#ffffff", "#b4bbdc"], tile: ["#3b3885", "#0e0c2b"], rim: "#b9c0ea" }],
  // Opponents, so that the two sides of a fight differ at a glance.
  ["foe", { glyph: ["#fff6f4", "#ff9d8f"], tile: ["#6b1b2e", "#19060d"], rim: "#ff7a85" }],
  ["", { glyph: ["#fffdf7", "#e8d6b4"], tile: ["#4a5568", "#161b24"], rim: "#d9c9a8" }],
]);

const MENTIONS = [/systems\/fratura-e-lua\/icons\/([\w/-]+)\.svg/g, /\biconPath\(\s*["'`]([^"'`$]+)["'`]\s*\)/g];

/** Nothing of ours shows these any more, but worlds hold copies of the entries that did. */
const RETIRED = ["rift/woman-elf-face", "rift/beard", "lua/woman-elf-face"];

let glyphs: Map<string, { body: string }> | undefined;

export function glyphNamed(name: string): string | undefined {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  glyphs ??= new Map(Object.entries(readJson<{ icons: Record<string, { body: string }> }>(file).icons));
  return glyphs.get(name)?.body;
}

export function iconPath(manifest: Manifest, name: string): string {
  return `systems/${manifest.id}/icons/${name}.svg`;
}

/** Draws `wolf-head`, or `rift/wolf-head` in that folder's colours. PIXI needs the explicit width and height. */
export function drawIcon(name: string, mentionedIn: string): string {
  const folders = name.split("/");
  const body = glyphNamed(folders.pop() ?? "");
  const palette = PALETTES.get(folders.join("/"));
  if (!palette) throw new Error(`${mentionedIn}: the icon "${name}" must be in rift/, lua/, foe/ or in no folder.`);
  if (!body) throw new Error(`${mentionedIn}: game-icons has no icon "${name}".`);
  const { glyph, tile, rim } = palette;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">
<defs>
<radialGradient id="tile" cy=".4" r=".75"><stop stop-color="${tile[0]}"/><stop offset="1" stop-color="${tile[1]}"/></radialGradient>
<linearGradient id="ink" gradientUnits="userSpaceOnUse" x2="0" y1="96" y2="512"><stop stop-color="${glyph[0]}"/><stop offset="1" stop-color="${glyph[1]}"/></linearGradient>
<g id="glyph" transform="translate(64 64) scale(.75)">${body.replaceAll(' fill="currentColor"', "")}</g>
</defs>
<rect width="512" height="512" rx="48" fill="url(#tile)"/>
<rect x="14" y="14" width="484" height="484" rx="36" fill="none" stroke="${rim}" stroke-opacity=".4" stroke-width="5"/>
<use href="#glyph" y="8" fill="${tile[1]}" opacity=".7"/>
<use href="#glyph" fill="url(#ink)"/>
</svg>
`;
}

/** Each icon that the code, the templates or the given pack texts mention, and the retired ones. */
export function iconFiles(packTexts: Map<string, string>): BuiltFile[] {
  const mentioned = new Map(RETIRED.map((name) => [name, "tools/build/icons.ts"]));
  for (const [source, text] of [...sourcesIn("src", "templates"), ...packTexts]) {
    for (const [, name = ""] of MENTIONS.flatMap((pattern) => [...text.matchAll(pattern)])) mentioned.set(name, source);
  }
  return [...mentioned].map(([name, source]) => [`icons/${name}.svg`, drawIcon(name, source)]);
}
