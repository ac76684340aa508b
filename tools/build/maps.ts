/** Draws the ready maps of `src/data/maps.ts` as SVG. They use no filter, which would be slow to draw at this size. */
import {
  type BattleMap,
  MAP_SQUARES,
  MAPS,
  markAt,
  SQUARE,
  type Square,
  squaresOf,
  wallsOf,
} from "../../src/data/maps.ts";
import { glyphNamed } from "./icons.ts";
import type { BuiltFile } from "./project.ts";

interface Look {
  ground: string;
  floor: string[];
  path: string[];
  /** From the shore to the deep. */
  water: [string, string, string];
  solid: string[];
  rim: string;
  light: string;
}

const LOOKS: Record<BattleMap["look"], Look> = {
  tiles: {
    ground: "#14252c",
    floor: ["#2b4650", "#2e4b55", "#29424c", "#31505a"],
    path: ["#4a6b70", "#4f7276", "#46666c"],
    water: ["#6fd6e2", "#2b8fa3", "#176578"],
    solid: ["#060e12"],
    rim: "#5b8a96",
    light: "#6ff0ff",
  },
  cave: {
    ground: "#1b1f2b",
    floor: ["#30374a", "#343c50", "#2c3344", "#383f55"],
    path: ["#4d556e", "#535b75", "#485068"],
    water: ["#7bc4ee", "#35709f", "#204a73"],
    solid: ["#090a12", "#0d0f19", "#11131f"],
    rim: "#59628a",
    light: "#d98cff",
  },
  night: {
    ground: "#27454a",
    floor: ["#2a4b4e", "#254247", "#2d5051"],
    path: ["#63647a", "#696a80", "#5e5f75"],
    water: ["#7f93d0", "#34448f", "#222c6b"],
    solid: ["#0f2230", "#14303b", "#1a3b44"],
    rim: "#4f8583",
    light: "#ffd98a",
  },
  ruin: {
    ground: "#25264a",
    floor: ["#43456e", "#484a75", "#3f4168", "#4c4e79"],
    path: ["#6a6c98", "#7072a0", "#656792"],
    water: ["#7f93d0", "#2b3a82", "#1a2259"],
    solid: ["#12122b"],
    rim: "#a3a7d6",
    light: "#dfe4ff",
  },
};

const [WIDTH, HEIGHT] = [MAP_SQUARES.width * SQUARE, MAP_SQUARES.height * SQUARE];
const WOOD = ["#7a5c41", "#6e523a", "#846548"];

/** A number from 0 to 1 that depends only on its arguments, so every build draws the same map. */
function noise({ column, row }: Square, salt = 0): number {
  return Math.abs(Math.sin(column * 12.9898 + row * 78.233 + salt * 37.719) * 43758.5453) % 1;
}

const pick = (colours: string[], square: Square, salt = 0): string =>
  colours[Math.floor(noise(square, salt) * colours.length)] ?? "";

/** A whole number within `reach` of 0. */
const jitter = (square: Square, salt: number, reach: number): number =>
  Math.round((noise(square, salt) * 2 - 1) * reach);

const disc = (x: number, y: number, radius: number, fill: string, more = ""): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" ${more}/>`;

const box = (x: number, y: number, width: number, height: number, fill: string, more = ""): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" ${more}/>`;

/** Draws each of these squares around its own centre. */
function each(squares: Square[], draw: (square: Square) => string): string {
  const centre = (index: number): number => (index + 0.5) * SQUARE;
  return squares
    .map((square) => `<g transform="translate(${centre(square.column)} ${centre(square.row)})">${draw(square)}</g>`)
    .join("");
}

/** Overlapping rounded squares, which read as one patch with a soft edge. */
function patch(squares: Square[], size: number, fill: (square: Square) => string): string {
  return each(squares, (square) => {
    const turn = `rx="${size * 0.34}" transform="rotate(${jitter(square, 9, 14)})"`;
    return box(-size / 2, -size / 2, size, size, fill(square), turn);
  });
}

function flagstone(square: Square, colours: string[], isRough: boolean): string {
  const turn = isRough ? `rx="22" transform="rotate(${jitter(square, 1, 5)})"` : 'rx="4"';
  const bend = `${jitter(square, 3, 40)} -46l${jitter(square, 4, 16)} 30l${jitter(square, 5, 24)} 24`;
  const crack =
    noise(square, 2) < 0.14
      ? `<path d="M${bend}" fill="none" stroke="#000" stroke-opacity=".3" stroke-width="2"/>`
      : "";
  return box(-48, -48, 96, 96, pick(colours, square), turn) + crack;
}

function ground(map: BattleMap, look: Look): string {
  const isPath = (square: Square): boolean =>
    markAt(map, square) === "," ||
    [-1, 1].some((step) => markAt(map, { ...square, column: square.column + step }) === ",");
  const paths = squaresOf(map, ",PF@").filter(isPath);
  const floor = squaresOf(map, ".,PF@-x*o~=");
  if (map.look !== "night") {
    const stones = (squares: Square[], colours: string[]): string =>
      each(squares, (square) => flagstone(square, colours, map.look === "cave"));
    return stones(floor, look.floor) + stones(paths, look.path);
  }
  const tuft = (square: Square): string =>
    `<path d="M${jitter(square, 1, 36)} ${jitter(square, 2, 36)}l-7-15m7 15v-19m0 19l8-14" fill="none" stroke="${look.rim}" stroke-width="2.5" stroke-linecap="round" opacity=".6"/>`;
  const pebbles = (square: Square): string =>
    [1, 3, 5]
      .map((salt) =>
        disc(
          jitter(square, salt, 40),
          jitter(square, salt + 1, 40),
          2 + salt,
          pick(look.path, square, salt),
          'stroke="#000" stroke-opacity=".18"',
        ),
      )
      .join("");
  return (
    patch(floor, 130, (square) => pick(look.floor, square)) +
    each(squaresOf(map, "."), tuft) +
    patch(paths, 126, () => look.path[2] ?? "") +
    each(paths, pebbles)
  );
}

function water(map: BattleMap, look: Look): string {
  const squares = squaresOf(map, "~=");
  const isWet = (column: number, row: number): boolean => "~=".includes(markAt(map, { column, row }));
  const deep = squares.filter(({ column, row }) =>
    [-1, 1].every((step) => isWet(column + step, row) && isWet(column, row + step)),
  );
  const ripple = (square: Square): string =>
    `<path d="M${jitter(square, 1, 20) - 22} ${jitter(square, 2, 30)}q11-8 22 0t22 0" fill="none" stroke="${look.water[0]}" stroke-width="2.5" stroke-linecap="round" opacity=".45"/>`;
  return (
    `<g opacity=".55">${patch(squares, 140, () => look.water[0])}</g>` +
    patch(squares, 130, () => look.water[1]) +
    `<g opacity=".7">${patch(deep, 150, () => look.water[2])}</g>` +
    each(
      squares.filter((square) => noise(square, 7) < 0.5),
      ripple,
    )
  );
}

function fittings(map: BattleMap, look: Look): string {
  const boards = (square: Square, length: number, places: number[]): string =>
    places
      .map((x) =>
        box(
          x,
          -length / 2 + jitter(square, x, 3),
          22,
          length,
          pick(WOOD, square, x),
          'rx="3" stroke="#20150c" stroke-width="2"',
        ),
      )
      .join("");
  const rails = [-26, 20].map((y) => box(-50, y, 100, 7, "#a9b4c6")).join("");
  const crate = (square: Square): string =>
    `<g transform="rotate(${jitter(square, 1, 18)})">${box(-30, -28, 72, 72, "#000", 'opacity=".35" rx="6"')}` +
    `${box(-36, -36, 72, 72, pick(WOOD, square), 'rx="4" stroke="#20150c" stroke-width="4"')}` +
    `<path d="M-27-27h54v54h-54zl54 54m0-54l-54 54" fill="none" stroke="#3d2b1b" stroke-width="4"/></g>`;
  const pillar = (): string =>
    disc(8, 10, 50, "#000", 'opacity=".35"') +
    disc(0, 0, 46, look.solid[0] ?? "", `stroke="${look.rim}" stroke-width="7"`) +
    disc(0, 0, 28, "none", `stroke="${look.rim}" stroke-width="2" opacity=".6"`);
  return (
    each(squaresOf(map, "="), (square) => boards(square, 102, [-49, -24, 1, 26])) +
    each(squaresOf(map, "-"), (square) => boards(square, 84, [-36, 14]) + rails) +
    each(squaresOf(map, "x"), crate) +
    each(squaresOf(map, "o"), pillar)
  );
}

function solids(map: BattleMap, look: Look): string {
  const squares = squaresOf(map, "#");
  if (map.look === "night") {
    const crown = (square: Square): string => {
      const [x, y] = [jitter(square, 1, 12), jitter(square, 2, 12)];
      return (
        disc(x, y, 66, pick(look.solid, square), 'stroke="#07121b" stroke-width="3"') +
        [3, 5, 7]
          .map((salt) =>
            disc(x + jitter(square, salt, 24) - 8, y + jitter(square, salt + 1, 24) - 8, 26, look.rim, 'opacity=".13"'),
          )
          .join("")
      );
    };
    const shuffled = squares.toSorted((a, b) => noise(a, 4) - noise(b, 4));
    return `<g opacity=".3">${each(squares, () => disc(10, 14, 78, "#000"))}</g>${each(shuffled, crown)}`;
  }
  if (map.look === "cave") {
    return (
      `<g opacity=".35">${patch(squares, 164, () => "#000")}</g>` +
      patch(squares, 134, () => look.rim) +
      patch(squares, 126, (square) => pick(look.solid, square))
    );
  }
  const withoutPillars = { ...map, rows: map.rows.map((line) => line.replaceAll("o", ".")) };
  const edges = wallsOf(withoutPillars)
    .map(([x, y, toX, toY]) => `M${x} ${y}L${toX} ${toY}`)
    .join("");
  const line = (colour: string, width: number, more = ""): string =>
    `<path d="${edges}" stroke="${colour}" stroke-width="${width}" stroke-linecap="square" ${more}/>`;
  return (
    line("#000", 60, 'opacity=".25"') +
    each(squares, () => box(-51, -51, 102, 102, look.solid[0] ?? "")) +
    line(look.rim, 12) +
    line("#000", 12, 'stroke-dasharray="0 50" opacity=".25"')
  );
}

function lights(map: BattleMap, look: Look): string {
  const glyph = (name: string, size: number, fill: string): string => {
    const body = glyphNamed(name)?.replaceAll(' fill="currentColor"', "");
    if (!body) throw new Error(`src/data/maps.ts: game-icons has no icon "${name}".`);
    return `<g transform="translate(${-size / 2} ${-size / 2}) scale(${size / 512})" fill="${fill}">${body}</g>`;
  };
  const lamp = map.game === "rift" ? "crystal-growth" : "candle-flame";
  const centrepiece = (): string =>
    `<g transform="translate(50 50)">${disc(0, 0, 380, "url(#glow)")}` +
    disc(0, 0, 92, look.solid[0] ?? "", `stroke="${look.light}" stroke-width="4" opacity=".85"`) +
    `${glyph(map.centrepiece ?? "", 136, look.light)}</g>`;
  return (
    `<defs><g id="lamp">${disc(0, 0, 230, "url(#glow)")}${glyph(lamp, 66, look.light)}</g></defs>` +
    each(squaresOf(map, "*"), () => '<use href="#lamp"/>') +
    each(squaresOf(map, "@").slice(0, 1), centrepiece)
  );
}

function drawMap(map: BattleMap): string {
  const look = LOOKS[map.look];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}">
<defs>
<radialGradient id="glow"><stop stop-color="${look.light}" stop-opacity=".42"/><stop offset=".45" stop-color="${look.light}" stop-opacity=".12"/><stop offset="1" stop-color="${look.light}" stop-opacity="0"/></radialGradient>
<radialGradient id="dusk" r=".75"><stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".55"/></radialGradient>
</defs>
${box(0, 0, WIDTH, HEIGHT, look.ground)}
${[ground, water, fittings, solids, lights].map((layer) => layer(map, look)).join("\n")}
${box(0, 0, WIDTH, HEIGHT, "url(#dusk)")}
</svg>
`;
}

export function mapFiles(): BuiltFile[] {
  return Object.entries(MAPS).map(([id, map]) => [`maps/${id}.svg`, drawMap(map)]);
}
