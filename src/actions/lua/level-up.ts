import { LuaCharacterData } from "../../data/actor/lua-character.ts";
import { dataOf } from "../../data/data-of.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { LevelUpPrompt } from "../../dialogs/lua/level-up.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import type { Spending } from "../../rules/lua/advancement.ts";
import { type LevelUp, levelUpBetween, undoLevel, withLevelUp } from "../../rules/lua/level-history.ts";
import { skillLabel } from "../../ui/labels.ts";
import { spendingOf, spendingUpdate } from "./take-class.ts";

/** The character as it is once a dialog closes. Refuses if someone else changed its level meanwhile. */
function stillAt(level: number, actor: Actor.Implementation): LuaCharacterData {
  const character = dataOf(actor, LuaCharacterData);
  if (character._source.level !== level) throw new Refusal("FL.Lua.Refusal.changed", { name: actor.name });
  return character;
}

function levelUpdate(
  character: LuaCharacterData,
  level: number,
  spending: Spending,
  history: LevelUp[],
): Record<string, unknown> {
  return { ...spendingUpdate(character, spending), "system.level": level, "system.levelUps": history };
}

/** L8, L9: asks where the new points go. Resolves to whether the character rose. */
export async function levelUp(character: LuaCharacterData): Promise<boolean> {
  const [actor, from] = [character.parent, character._source.level];
  requireOwner(actor);
  if (from >= houseRules().lua.maxLevel) throw new Refusal("FL.Lua.Refusal.lastLevel", { name: actor.name });
  const before = spendingOf(character);
  const draft = await new LevelUpPrompt(character, before).ask();
  if (!draft) return false;
  const now = stillAt(from, actor);
  // Only what the dialog added is applied, so that edits made on the sheet while it was open are kept.
  const added = levelUpBetween(before, draft, from, draft.level);
  const history = [...now.levelUps.filter(({ to }) => to <= from), added];
  await actor.update(levelUpdate(now, draft.level, withLevelUp(spendingOf(now), added), history));
  // A module may have cancelled the update.
  return dataOf(actor, LuaCharacterData)._source.level === draft.level;
}

function undoQuestion({ from, attributes, training }: LevelUp): string {
  const points = [
    ...Object.entries(attributes).map(([id, count]) => `${t(`FL.Attribute.${id}`)} ${count}`),
    ...Object.entries(training).map(([id, count]) => `${skillLabel(id)} ${count}`),
  ];
  return t(points.length ? "FL.Lua.Level.undoQuestion" : "FL.Lua.Level.undoQuestionNoPoints", {
    level: from,
    points: listOf(points),
  });
}

/** Takes back one level, after showing which points go with it. */
export async function undoLevelUp(character: LuaCharacterData): Promise<void> {
  const { parent: actor, levelUps, lastLevelUp } = character;
  const { level } = character._source;
  requireOwner(actor);
  const result = lastLevelUp && undoLevel(spendingOf(character), levelUps, houseRules());
  if (!result || !(await confirm("FL.Lua.Level.undo", undoQuestion(result.undone)))) return;
  const now = stillAt(level, actor);
  const { undone, history } = result;
  await actor.update(levelUpdate(now, undone.from, withLevelUp(spendingOf(now), undone, -1), history));
}
