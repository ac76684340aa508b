import { oneOf } from "../../src/rules/common/check.ts";
import { changedSettings } from "../../src/rules/house/editor.ts";
import type { HouseRules } from "../../src/rules/house/types.ts";
import * as lab from "../../src/rules/lab/index.ts";
import { findTier } from "../../src/rules/lua/techniques.ts";
import { EDGES } from "../../src/rules/rift/roll.ts";
import { numberOption, readArguments } from "./arguments.ts";
import type { Translate } from "./i18n.ts";
import { type Compared, LabText } from "./lab-text.ts";
import { readHouseRules } from "./rules-files.ts";

const TEXT = { type: "string" } as const;
const FLAG = { type: "boolean" } as const;
const OPTIONS = {
  json: FLAG,
  clash: FLAG,
  game: TEXT,
  rules: TEXT,
  draft: TEXT,
  fights: TEXT,
  seed: TEXT,
  target: TEXT,
  bonus: TEXT,
  gap: TEXT,
  edge: TEXT,
  level: TEXT,
  attribute: TEXT,
};

interface Study {
  tables: lab.Table[];
  warnings: lab.Warning[];
  fight: lab.FightReport;
  ladder?: lab.TierChance[];
}

function study(game: lab.Game, options: lab.TableOptions, run: lab.RunOptions, house: HouseRules): Study {
  const encounter =
    game === "rift" ? lab.sampleRiftEncounter(house) : lab.sampleLuaEncounter(options.level ?? 1, house);
  return {
    tables: lab.GAME_TABLES[game].map((id) => lab.exactTable(id, options, house)),
    warnings: lab.warnings(game, house),
    fight: lab.simulate({ ...encounter, ...run }, house),
    ladder: game === "lua" ? lab.tierLadder({ fights: run.fights, seed: run.seed }, house) : undefined,
  };
}

function both<T, U>([saved, draft]: Compared<T>, pick: (side: T) => U): Compared<U> {
  return draft === undefined ? [pick(saved)] : [pick(saved), pick(draft)];
}

function print(games: [lab.Game, Compared<Study>][], houses: Compared<HouseRules>, t: Translate): void {
  const text = new LabText(t);
  const [saved, draft] = houses;
  const tierName = (id: string): string =>
    (findTier(id, draft ?? saved) ?? findTier(id, saved))?.label ?? t(`FL.Tier.${id}`);
  const printed = new Set<string>();
  const sections = games.flatMap(([game, studies]) => {
    const tables = studies[0].tables.flatMap((table, place) => {
      if (printed.has(table.id)) return [];
      printed.add(table.id);
      return text.table(both(studies, (side) => side.tables[place] ?? table));
    });
    return [
      `══ ${t(`CLI.lab.game.${game}`)} ══`,
      ...tables,
      ...(game === "lua"
        ? [
            text.ladder(
              both(studies, ({ ladder = [] }) => ladder),
              tierName,
            ),
          ]
        : []),
      text.fight(both(studies, ({ fight }) => fight)),
      text.warnings(both(studies, ({ warnings }) => warnings)),
    ];
  });
  const changed =
    draft &&
    changedSettings(draft, saved)
      .map(({ path }) => path)
      .join(", ");
  if (draft) sections.unshift(t(changed ? "CLI.lab.changed" : "CLI.lab.unchanged", { paths: changed ?? "" }));
  console.log(sections.join("\n\n"));
}

export async function run(args: string[], t: Translate): Promise<void> {
  const { values } = readArguments(args, OPTIONS);
  const saved = await readHouseRules(values.rules, t);
  const houses: Compared<HouseRules> =
    values.draft === undefined ? [saved] : [saved, await readHouseRules(values.draft, t)];
  const options: lab.TableOptions = {
    bonus: numberOption(values.bonus, "--bonus", -50, 50),
    gap: numberOption(values.gap, "--gap", -20, 20),
    edge: oneOf(EDGES, values.edge ?? "normal", "--edge"),
    level: numberOption(values.level, "--level", 1, Math.max(...houses.map(({ lua }) => lua.maxLevel))),
    attribute: numberOption(values.attribute, "--attribute", -10, 30),
  };
  const fights: lab.RunOptions = {
    fights: numberOption(values.fights, "--fights", 1, lab.LAB_LIMITS.fights),
    seed: numberOption(values.seed, "--seed", 0, lab.LAB_LIMITS.seed),
    tactics: {
      clash: values.clash ?? false,
      target: oneOf(lab.TARGETING, values.target ?? lab.DEFAULT_TACTICS.target, "--target"),
    },
  };
  const chosen = values.game === undefined ? lab.GAMES : [oneOf(lab.GAMES, values.game, "--game")];
  const games = chosen.map((game): [lab.Game, Compared<Study>] => [
    game,
    both(houses, (house) => study(game, options, fights, house)),
  ]);
  if (!values.json) return print(games, houses, t);
  const side = (place: number): unknown => Object.fromEntries(games.map(([game, studies]) => [game, studies[place]]));
  console.log(JSON.stringify({ saved: side(0), draft: houses[1] && side(1) }));
}
