/** How Rank-ups and level-ups read on sheets and cards. */
import type { Advance } from "../data/actor/advancement.ts";
import { signed, t, termLabel } from "../platform/i18n.ts";
import { rankLabel } from "./choices.ts";
import { skillLabel } from "./labels.ts";
import { moonOf } from "./moon.ts";

/** What `fl-step` draws: a level's moon, or a Rank's letter. */
export interface StepView {
  /** Such as "Rank D" or "Level 4". */
  label: string;
  moon?: ReturnType<typeof moonOf>;
  letter?: string;
}

export function stepView(gameId: string, rankOrLevel: string): StepView {
  if (gameId === "lua") {
    return { label: t("FL.Lua.Level.numbered", { level: rankOrLevel }), moon: moonOf(Number(rankOrLevel)) };
  }
  const rank = rankLabel(rankOrLevel);
  // The badge has room for a letter and its sign, so a longer name that the GM gave is cut to its initial.
  const characters = [...rank];
  return { label: t("FL.Advance.rift.step", { rank }), letter: characters.length > 2 ? characters[0] : rank };
}

function worded(gains: [name: string, points: number][]): string[] {
  return gains.flatMap(([name, points]) => (points ? `${name} ${signed(points)}` : []));
}

/** Each gain in a few words, apart from training. */
export function gainsOf({ vida, energia, damage, attributes, traits }: Advance): string[] {
  return [
    ...worded([
      [t("FL.Resource.vida"), vida],
      [t("FL.Resource.energia"), energia],
      [t("FL.Rift.damage"), damage],
    ]),
    ...worded(Object.entries(attributes).map(([id, points]) => [termLabel("Attribute", id), points])),
    ...traits.map(({ name, points, isNew }) =>
      isNew ? t("FL.Advance.rift.gainedTrait", { name, bonus: signed(points) }) : `${name} ${signed(points)}`,
    ),
  ];
}

/** What `fl-gains` shows. */
export interface GainsView {
  gains: string[];
  training: string[];
}

export function gainsView(advance: Advance): GainsView {
  const training = worded(Object.entries(advance.training).map(([id, points]) => [skillLabel(id), points]));
  return { gains: gainsOf(advance), training };
}
