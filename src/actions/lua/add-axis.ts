import { AxisPrompt } from "../../dialogs/lua/axis.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { requireGM } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { CATALOG, newEntryId } from "../../rules/house/editor.ts";
import { house } from "../../rules/index.ts";

/** L31: the GM names a new axis of affinity, which joins the house rules' list. */
export async function addAxis(): Promise<void> {
  requireGM();
  const draft = await new AxisPrompt({ label: "" }).ask();
  const setting = CATALOG.find(({ path }) => path === "lua.axes");
  if (!draft || !setting) return;
  const rules = houseRules();
  const axes = [...rules.lua.axes, { id: newEntryId(setting, draft.label, rules.lua.axes), label: draft.label }];
  await game.settings.set(SYSTEM_ID, "houseRules", house.diff({ ...rules, lua: { ...rules.lua, axes } }));
}
