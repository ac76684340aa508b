import { LuaCharacterData } from "../../data/actor/lua-character.ts";
import { dataOf } from "../../data/data-of.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { LevelUpPrompt } from "../../dialogs/lua/level-up.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { lua } from "../../rules/index.ts";
import { spendingOf, spendingUpdate } from "./take-class.ts";

/** The character as it is once a dialog closes. Refuses if someone else changed its level meanwhile. */
function stillAt(level: number, actor: Actor.Implementation): LuaCharacterData {
  const character = dataOf(actor, LuaCharacterData);
  if (character.level !== level) throw new Refusal("FL.Lua.Refusal.changed", { name: actor.name });
  return character;
}

function added(before: lua.Training, after: lua.Training): Record<string, number> {
  const changes = Object.entries(after).map(([id, value]) => [id, value - lua.pointsIn(before, id)] as const);
  return Object.fromEntries(changes.filter(([, change]) => change > 0));
}

/** The update that adds a level-up's points, or takes them back. Edits made since are kept. */
function shifted(
  character: LuaCharacterData,
  gains: Record<"attributes" | "training", lua.Training>,
  sign: 1 | -1,
): Record<string, unknown> {
  const { attributes, training } = spendingOf(character);
  for (const id of lua.ATTRIBUTES) attributes[id] += sign * lua.pointsIn(gains.attributes, id);
  for (const [id, points] of Object.entries(gains.training)) {
    training[id] = Math.max(0, lua.pointsIn(training, id) + sign * points);
  }
  return spendingUpdate(character, { attributes, training });
}

/** L8, L9: asks where the new points go. Resolves to whether the character rose. */
export async function levelUp(character: LuaCharacterData): Promise<boolean> {
  const { parent: actor, level: from } = character;
  requireOwner(actor);
  if (from >= houseRules().lua.maxLevel) throw new Refusal("FL.Lua.Refusal.lastLevel", { name: actor.name });
  const before = spendingOf(character);
  const draft = await new LevelUpPrompt(character, before).ask();
  if (!draft) return false;
  const now = stillAt(from, actor);
  const gains = {
    attributes: added(before.attributes, draft.attributes),
    training: added(before.training, draft.training),
  };
  const levelUps = [...now.levelUps.filter(({ to }) => to <= from), { from, to: draft.level, ...gains }];
  await actor.update({ ...shifted(now, gains, 1), ...levelUpdate(draft.level, levelUps) });
  return true;
}

export async function undoLevelUp(character: LuaCharacterData): Promise<void> {
  const { parent: actor, lastLevelUp: last } = character;
  requireOwner(actor);
  if (!last || !(await confirm("FL.Lua.Level.undo", t("FL.Lua.Level.undoQuestion", { level: last.from })))) return;
  const now = stillAt(last.to, actor);
  await actor.update({ ...shifted(now, last, -1), ...levelUpdate(last.from, now.levelUps.slice(0, -1)) });
}

function levelUpdate(level: number, levelUps: LuaCharacterData["levelUps"]): Record<string, unknown> {
  return { "system.level": level, "system.levelUps": levelUps };
}
