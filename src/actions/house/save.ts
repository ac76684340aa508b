import { confirm } from "../../apps/base/confirm.ts";
import { usersText } from "../../apps/house/words.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import { notify, requireGM } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { removedEntries } from "../../rules/house/editor.ts";
import { house } from "../../rules/index.ts";
import { draftRules, keepDraft } from "./draft.ts";

/** Puts the draft into play for everyone. No actor or item is written to, whatever the lists have lost. */
export async function saveDraft(): Promise<void> {
  requireGM();
  const inUse = removedEntries(houseRules(), draftRules()).flatMap(({ path, entry }) => usersText(path, entry) || []);
  const question = [...inUse, t("FL.House.dataKept"), t("FL.House.saveAnyway")].join(" ");
  if (inUse.length > 0 && !(await confirm("FL.House.title", question))) return;
  await game.settings.set(SYSTEM_ID, "houseRules", house.diff(draftRules()));
  // What was saved no longer differs, and what was typed meanwhile stays in the draft.
  await keepDraft(draftRules());
  notify("info", t("FL.House.saved"));
}
