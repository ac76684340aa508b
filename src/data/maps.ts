/**
 * The ready maps. Each is drawn by the build and walled in the world from the same rows, one character a square. The
 * build reads this too, so it names no Foundry global.
 *
 * `#` wall or thicket, `o` pillar, `.` floor, `,` path, `~` water, `=` planks, `-` rails, `x` crate, `*` light,
 * `@` the centrepiece, `P` where the party arrives, `F` where the opponents wait.
 */

export interface BattleMap {
  game: "rift" | "lua";
  look: "tiles" | "cave" | "night" | "ruin";
  /** The name, in game-icons, of what stands on the four `@` squares. */
  centrepiece?: string;
  rows: string[];
}

export interface Square {
  column: number;
  row: number;
}

export const MAP_SQUARES = { width: 24, height: 16 };
/** In pixels. */
export const SQUARE = 100;

const rows = (plan: string): string[] => plan.trim().split(/\s+/);

export const MAPS: Readonly<Record<string, BattleMap>> = {
  concourse: {
    game: "rift",
    look: "tiles",
    centrepiece: "magic-portal",
    rows: rows(`
      ########################
      ########################
      ########################
      ####*.......#.....*.####
      ###.........#........###
      ##.....o....x...o.....##
      #.....................##
      #@@,,,,,,,,,x,,,,,,,,,,,
      #@@,,P,,,,,,,,,,,F,,,,,,
      #...........x.........##
      ##.....o........o.....##
      ###.........x........###
      ####....~~..#..~~~..####
      #####*.~~~~.#.~~~~*#####
      ########################
      ########################`),
  },
  storeroom: {
    game: "rift",
    look: "tiles",
    centrepiece: "open-treasure-chest",
    rows: rows(`
      ########################
      ########################
      ########################
      #####*.xx..xxx..xx..*###
      #####................###
      #####..####..####..x.###
      ##...................###
      ,,,,,,,,,,,,,,,,,,.@@.##
      ,,,P,,,,,,,,,,,F,,.@@.##
      ##...................###
      #####..####..####..x.###
      #####................###
      #####x..*.xx....,,..x###
      ################,,######
      ################,,######
      ################,,######`),
  },
  tunnel: {
    game: "rift",
    look: "cave",
    rows: rows(`
      ########################
      ########################
      ########################
      ########################
      ########*.#####.*#######
      ,,,,,###..#####..###,,,,
      ,,P,,......x........,,F,
      ------------------------
      ........~~......x.......
      ------------------------
      ....x..~~~~.............
      ####..#######..#####*..#
      ####*.#######.*#########
      ########################
      ########################
      ########################`),
  },
  nest: {
    game: "rift",
    look: "cave",
    centrepiece: "crystal-cluster",
    rows: rows(`
      ########################
      ########################
      ##########.*....########
      ########..........*#####
      ######*...o....o....####
      #####......,,,,......###
      ###.......,,,,,,......##
      ----------,,,,,,...@@.*#
      ...P......,,,F,,...@@..#
      ----------,,,,,,......##
      ####.......,,,,......###
      #####..x..o....o....####
      ######*..~~.......*#####
      ########~~~~..*..#######
      ########################
      ########################`),
  },
  village: {
    game: "lua",
    look: "night",
    centrepiece: "well",
    rows: rows(`
      ########################
      ########################
      ####....####.....###.~~~
      ##..*.xx....*.xx.....~~~
      #.....................~~
      #.......,,,,,,,......~~~
      ##.....,,,,,,,,,..*..~~~
      ,,,,,,,,,,@@,,,,,,,====~
      ,,,,P,,,,,@@,,,F,,,====~
      ##.....,,,,,,,,,.....~~~
      #.......,,,,,,,...x..~~~
      #..*.xx...,,...*......~~
      ##........,,..........~~
      ####...#..,,..##...#.~~~
      #########.,,.########~~~
      ##########,,#########~~~`),
  },
  bridge: {
    game: "lua",
    look: "night",
    rows: rows(`
      ##########~~~~##########
      ##########~~~~##########
      #####.....~~~~...#######
      ###......~~~~~.....xx###
      ##...#...~~~~~...*....##
      #.........~~~~.........#
      #......*..~~~~.x.......#
      ,,,,,,,,,======,,,,,,,,,
      ,,,P,,,,,======,,,F,,,,,
      #.........~~~~.x.......#
      #.........~~~~~.....#..#
      ##..#......~~~~.......##
      ###........~~~~......###
      #####.....~~~~~...######
      ##########~~~~##########
      ##########~~~~##########`),
  },
  marsh: {
    game: "lua",
    look: "night",
    rows: rows(`
      ########################
      ########################
      ###~~~~###..~~~~~####~~#
      ##~~~~~....*.~~~~~..~~~#
      #..~~~...#....~~.......#
      #.......,,,,,......#..,,
      ,,,....,,.~~,,......,,,,
      ,,,P,,,,.~~~~,,,,F,,,..#
      #.......~~~~~~.........#
      #..#....~~~~~....~~..*.#
      ##...*...~~.....~~~~...#
      ##~~~.......#..~~~~~~.##
      #~~~~~~.........~~~~~###
      ##~~~~###..*.###~~~~####
      ########################
      ########################`),
  },
  chapel: {
    game: "lua",
    look: "ruin",
    centrepiece: "ringing-bell",
    rows: rows(`
      ~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~########~~#####~~~~
      ~~~~~#*....~~~~..*.###~~
      ~~~~~#......~~.......##~
      ~~~~~#..o...o...o.....#~
      ~~..................*.#~
      ===,,,,,,,,,,,,,,,,@@.#~
      ===,P,,,,,,,,,,F,,,@@.#~
      ~~..................*.#~
      ~~~~~#..o...o...o.....#~
      ~~~~~#...~~....x.....##~
      ~~~~~#*.~~~~.....*.###~~
      ~~~~~####~~#########~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~`),
  },
};

/** Blank outside the map. */
export function markAt({ rows }: BattleMap, { column, row }: Square): string {
  return rows[row]?.[column] ?? "";
}

export function squaresOf(map: BattleMap, marks: string): Square[] {
  return map.rows.flatMap((line, row) =>
    [...line].flatMap((mark, column) => (marks.includes(mark) ? { column, row } : [])),
  );
}

/** Whether a token may be put there. */
export function isOpen(map: BattleMap, square: Square): boolean {
  return /^[-.,=PF]$/.test(markAt(map, square));
}

/** The lines between what is solid and what is not, each as x, y, x, y in pixels. Those in a row are joined. */
export function wallsOf(map: BattleMap): [number, number, number, number][] {
  const isSolid = (column: number, row: number): boolean => /^[#o]$/.test(markAt(map, { column, row }));
  const runs = (length: number, isWall: (at: number) => boolean): [number, number][] => {
    const marks = Array.from({ length }, (_, at) => (isWall(at) ? "w" : " ")).join("");
    return [...marks.matchAll(/w+/g)].map(({ index, 0: run }) => [index * SQUARE, (index + run.length) * SQUARE]);
  };
  const { width, height } = MAP_SQUARES;
  const walls: [number, number, number, number][] = [];
  for (let row = 1; row < height; row++) {
    const across = runs(width, (column) => isSolid(column, row - 1) !== isSolid(column, row));
    for (const [from, to] of across) walls.push([from, row * SQUARE, to, row * SQUARE]);
  }
  for (let column = 1; column < width; column++) {
    const down = runs(height, (row) => isSolid(column - 1, row) !== isSolid(column, row));
    for (const [from, to] of down) walls.push([column * SQUARE, from, column * SQUARE, to]);
  }
  return walls;
}
