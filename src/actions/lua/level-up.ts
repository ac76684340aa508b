import { asAdvancement } from "../../data/actor/advancement.ts";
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
import { postAdvance } from "../post-advance.ts";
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
export async function levelUp(character: LuaCharacterData, { skipDialog = false } = {}): Promise<boolean> {
  const [actor, from] = [character.parent, character._source.level];
  requireOwner(actor);
  if (from >= houseRules().lua.maxLevel) throw new Refusal("FL.Lua.Refusal.lastLevel", { name: actor.name });
  const before = spendingOf(character);
  const prompt = new LevelUpPrompt(character, before);
  const draft = skipDialog ? prompt.suggestedDraft : await prompt.ask();
  if (!draft) return false;
  const now = stillAt(from, actor);
  // Only what the dialog added is applied, so that edits made on the sheet while it was open are kept.
  const added = levelUpBetween(before, draft, from, draft.level);
  const history = [...now.levelUps.filter(({ to }) => to <= from), { ...added, at: Date.now() }];
  await actor.update(levelUpdate(now, draft.level, withLevelUp(spendingOf(now), added), history), asAdvancement());
  // A module may have cancelled the update.
  if (dataOf(actor, LuaCharacterData).step !== draft.level) return false;
  await postAdvance(actor, now.advanceOf(added));
  return true;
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

/** Takes back one level, after showing which points go with it. Resolves to whether it did. */
export async function undoLevelUp(character: LuaCharacterData, { skipDialog = false } = {}): Promise<boolean> {
  const { parent: actor, levelUps, lastLevelUp, step: level } = character;
  requireOwner(actor);
  const result = lastLevelUp && undoLevel(spendingOf(character), levelUps, houseRules());
  if (!result) throw new Refusal("FL.Advance.Refusal.nothingToUndo", { name: actor.name });
  const { undone } = result;
  if (!skipDialog && !(await confirm("FL.Advance.lua.undo", undoQuestion(undone)))) return false;
  const now = stillAt(level, actor);
  // The other levels of a level-up that is taken apart keep its date.
  const history = result.history.map((record) => ({ at: lastLevelUp.at, ...record }));
  await actor.update(levelUpdate(now, undone.from, withLevelUp(spendingOf(now), undone, -1), history), asAdvancement());
  if (dataOf(actor, LuaCharacterData).step !== undone.from) return false;
  await postAdvance(actor, now.advanceOf(undone), { undone: true });
  return true;
}
