/** Replays the recorded rolls under a draft of the house rules. */
import { changedSettings } from "../house/edit.ts";
import type { HouseRules } from "../house/types.ts";
import { findSkill } from "../lua/skills.ts";
import { type Play, type PlayedEntry, type RuleSet, getOrAdd } from "./play.ts";
import { type Reach, reachOf } from "./reach.ts";
import { factsOf, type RollFact, type Side } from "./record.ts";
import { type Compared, type Judgement, rejudgeLua, rejudgeRift } from "./rejudge.ts";

/** A roll that would have gone the other way. */
export interface Reversal {
  at: number;
  kind: RollFact["kind"];
  name: string;
  side: Side;
  ability: string;
  faces: number[];
  played: Judgement;
  draft: Judgement;
  /** Whether the party gains by it. Null if the party had no part in it, or was on both sides. */
  helpsParty: boolean | null;
}

export interface RollReplay {
  /** The settings in which the draft differs from any of the rules that were played, and how far a replay follows. */
  changes: (Reach & { path: string })[];
  judged: number;
  /** The rolls that the draft would make with other dice, so that their faces say nothing. */
  skipped: number;
  reversals: Reversal[];
}

/** The paths of the settings of one game in which a draft differs from the rules that were played. */
export function changedPaths({ game, house }: RuleSet, draft: HouseRules): string[] {
  return changedSettings(draft, house).flatMap(({ path }) => (path.startsWith(`${game}.`) ? path : []));
}

/** R4, R7: the extra dice are only in a roll with Vantagem or Desvantagem. */
function takesOtherDice({ roll, against }: RollFact, { played, draft }: Compared): boolean {
  const [before, after] = [played.rift.dice, draft.rift.dice];
  const hasExtra = [roll, against ?? roll].some(({ faces }) => faces.length > before.count);
  return before.count !== after.count || before.sides !== after.sides || (hasExtra && before.extra !== after.extra);
}

/** L2, L28: a skill's attribute sets how many dice it rolls. */
function takesOtherPool({ kind, roll, against }: RollFact, { played, draft }: Compared): boolean {
  const attributeOf = (skill: string, house: HouseRules): string | undefined =>
    findSkill(skill === "tankar" ? "fortitude" : skill, house)?.attribute;
  const skills = [...roll.tested, ...(against?.tested ?? [])];
  if (kind === "rescue" && played.lua.rescue.skill !== draft.lua.rescue.skill) return true;
  return skills.some((skill) => attributeOf(skill, played) !== attributeOf(skill, draft));
}

function reversalOf(entry: PlayedEntry, fact: RollFact, draft: Judgement): Reversal {
  const { kind, who, rival, ability = "", roll, against, difficulty = 0, success } = fact;
  const [own, other] = [entry.character(who), rival ? entry.character(rival).side : "foes"];
  return {
    ...{ at: entry.at, kind, ...own, ability, faces: roll.faces, draft },
    played: { total: roll.total, target: against?.total ?? difficulty, success },
    helpsParty: own.side === other ? null : draft.success === (own.side === "party"),
  };
}

export function replayRolls({ entries }: Play, draft: HouseRules): RollReplay {
  const replay: Omit<RollReplay, "changes"> = { judged: 0, skipped: 0, reversals: [] };
  const reaches = new Map<RuleSet, RollReplay["changes"]>();
  for (const entry of entries) {
    const { game, house: played } = entry.rules;
    const changes = getOrAdd(reaches, entry.rules, () =>
      changedPaths(entry.rules, draft).map((path) => ({ path, ...reachOf(path, played) })),
    );
    const changesDice = changes.some(({ rolls }) => rolls === "dice");
    for (const fact of factsOf(entry, "roll")) {
      if (changesDice && (game === "rift" ? takesOtherDice : takesOtherPool)(fact, { played, draft })) {
        replay.skipped++;
        continue;
      }
      replay.judged++;
      if (changes.length === 0) continue;
      const judgement = (game === "rift" ? rejudgeRift : rejudgeLua)(fact, { played, draft });
      if (judgement.success !== fact.success) replay.reversals.push(reversalOf(entry, fact, judgement));
    }
  }
  const changes = new Map<string, RollReplay["changes"][number]>();
  for (const change of [...reaches.values()].flat()) {
    if (!changes.get(change.path)?.rolls) changes.set(change.path, change);
  }
  return { changes: [...changes.values()], ...replay };
}
