import { AxisPrompt } from "../../dialogs/lua/axis.ts";
import { requireGM } from "../../platform/refusal.ts";

/** L31: the GM names a new axis of affinity, which joins the house rules' list. */
export async function addAxis(): Promise<void> {
  requireGM();
  const draft = await new AxisPrompt({ label: "" }).ask();
  if (!draft) return;
  // This is part of the house-rules editor, which is too large to load with every world.
  const { saveNewEntry } = await import("./entries.ts");
  await saveNewEntry("lua.axes", draft.label);
}
